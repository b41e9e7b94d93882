/* The page's own words: each that its scripts pass to t(). */
#include "page.h"

static const char *const words[] = {
    N_("A courier takes time, and may not get through."),
    N_("All without orders"),
    N_("Ask the game master"),
    N_("Back"),
    N_("Briefing"),
    N_("Change"),
    N_("Check the Wi-Fi. This page may be out of date."),
    N_("Close"),
    N_("Everything"),
    N_("Game master"),
    N_("How things stand"),
    N_("May move"),
    N_("Message"),
    N_("Messages"),
    N_("Messages for you arrive under Results."),
    N_("Nothing has happened yet."),
    N_("Objectives"),
    N_("Only mine"),
    N_("Out of touch with Guidon."),
    N_("Results"),
    N_("Rules"),
    N_("Secret"),
    N_("Send"),
    N_("Send a message"),
    N_("Sending…"),
    N_("Take back"),
    N_("This code no longer works. Ask the game master for a new one."),
    N_("To act: %s"),
    N_("Type the faces, such as 6 4 1, or leave this empty."),
    N_("Undone"),
    N_("Units"),
    N_("Units without orders: %s"),
    N_("Waiting for the game master"),
    N_("What you sent is kept, and goes when the Wi-Fi is back."),
    N_("You can change them until the phase ends."),
    N_("You command no units yet."),
    N_("Your dice"),
    N_("Your go: %s"),
    N_("Your last result"),
    N_("Your orders are in."),
};

void gd_page_add_words(JsonBuilder *json)
{
    /* Translators: the code of your language, such as fr. */
    gd_json_string(json, "language", C_("language code", "en"));
    gd_json_begin_object(json, "words");
    for (guint i = 0; i < G_N_ELEMENTS(words); i++)
        gd_json_string(json, words[i], gd_label(words[i]));
    json_builder_end_object(json);
}
