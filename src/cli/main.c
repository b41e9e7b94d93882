/* guidon-cli: finds the command, reads its options, and runs it. */
#include "command.h"

static const GdCommand *const tables[] = {
    gd_play_commands,  gd_report_commands,   gd_odds_commands,
    gd_print_commands, gd_exchange_commands, gd_scenario_commands,
    gd_pack_commands,  gd_campaign_commands, gd_serve_commands,
};

static gboolean wants_json;
static char *units;

static const GOptionEntry shared_options[] = {
    {"json", 0, 0, G_OPTION_ARG_NONE, &wants_json, N_("Answer in JSON")},
    {"units", 0, 0, G_OPTION_ARG_STRING, &units,
     N_("Type and show distances in inches or centimetres"), "in|cm"},
    {NULL},
};

gboolean gd_cli_wants_json(void)
{
    return wants_json;
}

static GPtrArray *all_commands(void)
{
    GPtrArray *commands = g_ptr_array_new();
    for (guint i = 0; i < G_N_ELEMENTS(tables); i++) {
        for (const GdCommand *command = tables[i]; command->name; command++)
            g_ptr_array_add(commands, (gpointer)command);
    }
    return commands;
}

static int print_help(const GPtrArray *commands)
{
    gd_cli_print("%s\n\n", _("Usage: guidon-cli COMMAND [ARGUMENT…]"));
    GD_EACH (GdCommand, command, commands)
        gd_cli_print("  %-14s %s\n", command->name, gd_label(command->summary));
    gd_cli_print("\n%s\n",
                 _("“guidon-cli COMMAND --help” gives a command's arguments and options."));
    return GD_EXIT_DONE;
}

static gboolean choose_tape(void)
{
    if (g_strcmp0(units, "in") == 0 || g_strcmp0(units, "cm") == 0)
        gd_tape_set(*units == 'i' ? GD_TAPE_INCHES : GD_TAPE_CENTIMETRES);
    return !units || gd_tape_get() != GD_TAPE_AS_RULES;
}

static int run_command(const GdCommand *command, int argc, char **argv)
{
    g_autofree char *name = g_strconcat("guidon-cli ", command->name, NULL);
    g_set_prgname(name);
    g_autoptr(GOptionContext) context = g_option_context_new(command->arguments);
    g_option_context_set_summary(context, gd_label(command->summary));
    if (command->options)
        g_option_context_add_main_entries(context, command->options, "guidon");
    if (command->takes_call_options)
        g_option_context_add_main_entries(context, gd_cli_call_options, "guidon");
    if (command->takes_bends)
        g_option_context_add_main_entries(context, gd_cli_bend_options, "guidon");
    g_option_context_add_main_entries(context, shared_options, "guidon");

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error))
        return gd_cli_usage("%s", error->message);
    if (!gd_cli_check_bend())
        return GD_EXIT_USAGE;
    if (!choose_tape())
        return gd_cli_usage(_("--units takes in or cm."));

    g_autoptr(GPtrArray) arguments = g_ptr_array_new();
    gboolean separated = FALSE;
    for (int i = 1; i < argc; i++) {
        if (!separated && g_str_equal(argv[i], "--"))
            separated = TRUE;
        else
            g_ptr_array_add(arguments, argv[i]);
    }
    int count = (int)arguments->len;
    if (count < command->min_arguments ||
        (command->max_arguments >= 0 && count > command->max_arguments))
        return gd_cli_usage(_("Usage: %s %s"), name, command->arguments ? command->arguments : "");
    g_ptr_array_add(arguments, NULL);
    return command->run((char **)arguments->pdata);
}

static int dispatch(int argc, char **argv)
{
    g_autoptr(GPtrArray) commands = all_commands();
    if (argc < 2)
        return gd_cli_usage(_("Usage: guidon-cli COMMAND [ARGUMENT…]"));
    if (g_strv_contains((const char *[]){"--help", "-h", "help", NULL}, argv[1]))
        return print_help(commands);
    if (g_str_equal(argv[1], "--version")) {
        gd_cli_print("guidon-cli %s\n", GD_VERSION);
        return GD_EXIT_DONE;
    }
    GD_EACH (GdCommand, command, commands) {
        if (g_str_equal(command->name, argv[1]))
            return run_command(command, argc - 1, argv + 1);
    }
    g_autofree char *typed = gd_text_clean(argv[1]);
    g_autofree char *suggestion = gd_rules_suggest(commands, typed);
    return gd_cli_usage(_("There is no command “%s”.%s"), typed, suggestion);
}

int main(int argc, char **argv)
{
    gd_text_init();
    g_set_prgname("guidon-cli");
    atexit(gd_cli_check_output); /* not below, since GLib's --help leaves by exit() */
    int status = dispatch(argc, argv);
    gd_cli_close();
    return status;
}
