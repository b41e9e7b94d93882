#include "procedure.h"

#include "text.h"

const GdInput *gd_procedure_input(const GdProcedure *procedure, const char *id)
{
    for (const GdInput *input = procedure->inputs; input && input->id; input++) {
        if (g_str_equal(input->id, id))
            return input;
    }
    return NULL;
}

const GdInput *gd_procedure_subject(const GdProcedure *procedure)
{
    return gd_procedure_input(procedure, "unit");
}

const char *gd_input_type_name(const GdInput *input)
{
    static const char *const names[] = {"unit",   "units",  "number", "distance",
                                        "switch", "choice", "text"};
    gboolean takes_units = !input->kinds || (input->kinds & GD_KIND_BIT(GD_KIND_UNIT));
    if (input->type == GD_INPUT_THING && !takes_units)
        return gd_kind_name(g_bit_nth_lsf(input->kinds, -1));
    return input->type == GD_INPUT_THINGS && !takes_units ? "list" : names[input->type];
}

const GdChoice *gd_choice_find(const GdChoice *choices, const char *id)
{
    for (const GdChoice *choice = choices; id && choice && choice->id; choice++) {
        if (g_str_equal(choice->id, id))
            return choice;
    }
    return NULL;
}

static const GdChoice *match_choice(const GdChoice *choices, const char *typed)
{
    g_autofree char *wanted = g_strstrip(gd_text_fold(typed));
    const GdChoice *started = NULL;
    int n_started = 0;
    for (const GdChoice *choice = choices; *wanted && choice && choice->id; choice++) {
        g_autofree char *id = gd_text_fold(choice->id);
        g_autofree char *label = gd_text_fold(gd_label(choice->label));
        if (g_str_equal(id, wanted) || g_str_equal(label, wanted))
            return choice;
        if (g_str_has_prefix(id, wanted) || g_str_has_prefix(label, wanted)) {
            started = choice;
            n_started++;
        }
    }
    /* 1 is not the start of 15. */
    return n_started == 1 && wanted[strspn(wanted, "0123456789")] ? started : NULL;
}

const GdChoice *gd_choice_parse(const GdChoice *choices, const char *typed, GError **error)
{
    const GdChoice *found = gd_choice_find(choices, typed);
    if (found || (found = match_choice(choices, typed)))
        return found;

    g_autoptr(GString) ids = g_string_new(NULL);
    for (const GdChoice *choice = choices; choice && choice->id; choice++)
        g_string_append_printf(ids, "%s%s", ids->len ? ", " : "", choice->id);
    if (ids->len == 0)
        gd_fail(error, _("“%s” cannot be chosen: there is nothing to choose from."), typed);
    else
        gd_fail(error, _("“%s” is not one of these: %s."), typed, ids->str);
    return NULL;
}
