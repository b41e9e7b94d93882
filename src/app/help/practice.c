#include "practice.h"

#include "coach.h"
#include "files.h"
#include "games.h"
#include "lessons.h"
#include "messages.h"
#include "preferences.h"

#include <glib/gstdio.h>

#define SCENARIO "resource:/org/guidon/Guidon/data/practice.xml"
/* No lesson depends on the dice, but with these the first shot hits and cover would lessen it. */
#define SEED 5

/* Preferences */
#define STEP "practice-step"
#define FINISHED "practice-finished"
#define HAD_REAL_DICE "real-dice-before-practice"

static char *practice_path(void)
{
    g_autofree char *folder = gd_user_folder("practice");
    return g_build_filename(folder, "practice.guidon", NULL);
}

gboolean gd_game_is_practice(const GdGame *game)
{
    g_autofree char *path = practice_path();
    return game && g_strcmp0(gd_game_path(game), path) == 0;
}

int gd_practice_step(void)
{
    g_autofree char *kept = gd_preference_get(STEP);
    int step = 0;
    return kept && gd_parse_int(kept, &step) ? MAX(step, 0) : 0;
}

gboolean gd_practice_was_finished(void)
{
    return gd_preference_is_on(FINISHED);
}

static GdGame *start_afresh(const char *path, GError **error)
{
    g_unlink(path);
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    gd_preference_set(STEP, NULL);
    return gd_game_create(path, &(GdSetup){SCENARIO, .seeded = TRUE, .seed = SEED}, error);
}

/* A lesson has him tick Real dice, which should not follow him into his first real game. */
static void restore_dice(GdDesk *desk)
{
    if (gd_game_is_practice(gd_desk_game(desk)) &&
        gd_preference_is_on(GD_PREFER_REAL_DICE) != gd_preference_is_on(HAD_REAL_DICE))
        g_action_group_activate_action(G_ACTION_GROUP(gd_desk_window(desk)), GD_PREFER_REAL_DICE,
                                       NULL);
}

static void leave(GdDesk *desk)
{
    gd_preference_set(STEP, NULL);
    gd_desk_set_game(desk, NULL);
}

void gd_practice_open(GdDesk *desk)
{
    g_autofree char *path = practice_path();
    g_autoptr(GError) error = NULL;
    if (gd_game_is_practice(gd_desk_game(desk)))
        leave(desk);
    gd_preference_set_on(HAD_REAL_DICE, gd_preference_is_on(GD_PREFER_REAL_DICE));
    GdGame *game = gd_practice_step() > 0 ? gd_game_open(path, NULL) : NULL;
    if (!game)
        game = start_afresh(path, &error);
    if (game)
        gd_desk_set_game(desk, game);
    else
        gd_show_error(desk, _("Cannot Open the Game"), error->message);
}

/* The last lesson sends him to the start page, and he may go there by any way. */
static void on_stepped(GdCoach *coach)
{
    gboolean is_last = gd_coach_step(coach) == gd_n_lessons - 1;
    g_autofree char *step = g_strdup_printf("%d", gd_coach_step(coach) + 1);
    gd_preference_set(STEP, is_last ? NULL : step);
    if (is_last)
        gd_preference_set_on(FINISHED, TRUE);
}

static void on_left(GdDesk *desk)
{
    leave(desk);
    gd_desk_toast(desk, _("The practice game is in the main menu whenever you want it."));
}

static void dismiss_coach(GtkBox *box)
{
    GtkWidget *last = gtk_widget_get_last_child(GTK_WIDGET(box));
    if (GD_IS_COACH(last))
        gtk_box_remove(box, last);
}

static void on_opened(GtkBox *box, GdDesk *desk)
{
    if (!gd_game_is_practice(gd_desk_game(desk)))
        return;
    GtkWidget *coach = gd_coach_new(desk, gd_practice_step() - 1);
    g_signal_connect(coach, "stepped", G_CALLBACK(on_stepped), NULL);
    g_signal_connect_swapped(coach, "left", G_CALLBACK(on_left), desk);
    gtk_box_append(box, coach);
}

/* Save As makes it a game like any other. */
static void on_changed(GtkBox *box, GHashTable *things, GdDesk *desk)
{
    if (!things && !gd_game_is_practice(gd_desk_game(desk)))
        dismiss_coach(box);
}

void gd_practice_follow(GdDesk *desk, GtkBox *box)
{
    GD_FOLLOW(desk, "opened", on_opened, box);
    GD_FOLLOW(desk, "changed", on_changed, box);
    GD_FOLLOW(desk, "closing", dismiss_coach, box);
    g_signal_connect(desk, "closing", G_CALLBACK(restore_dice), NULL);
}
