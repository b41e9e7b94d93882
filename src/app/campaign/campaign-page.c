#include "campaign-page.h"

#include "army-list.h"
#include "campaign-dialogs.h"
#include "header-case.h"
#include "procedure-dialog.h"
#include "section-view.h"
#include "trace-view.h"
#include "widgets.h"
#include "wrap-box.h"

#define PAGE_KEY "campaign-page"

typedef struct {
    GdDesk *desk;
    GtkBuilder *ui;
    GtkSingleSelection *armies;
    GtkWidget *trace;
    GPtrArray *tools;     /* buttons, each named after its procedure */
    GdCampaign *campaign; /* NULL while the page is out of date */
    gboolean filling;
} Page;

static const char *const tool_ids[] = {"call-up", "replacements", "resupply", "rejoin",  "merge",
                                       "split",   "detach",       "promote",  "disband", "rename",
                                       "honour",  "points",       "journal",  NULL};

static gpointer get(const Page *page, const char *id)
{
    return gtk_builder_get_object(page->ui, id);
}

static GdThing *selected(const Page *page)
{
    return page->campaign
               ? gd_state_find(page->campaign->view->state, gd_army_list_selected(page->armies))
               : NULL;
}

static void show_record(Page *page)
{
    g_autoptr(GdDocument) document = gd_document_new("");
    GdSection *section = gd_document_add(document, "", "", "", "");
    if (selected(page))
        gd_write_service(section, page->campaign, selected(page));
    else
        gd_section_text(section, GD_STYLE_BODY, _("Select a side, a unit or a named figure."));
    gd_section_show(get(page, "record"), section);
}

static void show_overview(Page *page)
{
    g_autoptr(GdDocument) document = gd_document_new("");
    GdSection *section = gd_document_add(document, "", "", "", "");
    gd_write_standings(section, page->campaign);
    gd_section_plot(section, gd_campaign_plot(page->campaign));
    gd_write_battles(section, page->campaign);
    gd_write_journal(section, page->campaign);
    gd_section_show(get(page, "overview"), section);
}

static void show_armies(Page *page)
{
    if (!page->campaign)
        return;
    page->filling = TRUE;
    gd_army_list_fill(page->armies, page->campaign, gtk_editable_get_text(get(page, "search")));
    page->filling = FALSE;
    show_record(page);
}

static char *describe_stage(const GdState *state)
{
    int battle = gd_get_int(gd_state_game(state), FACT_BATTLE);
    if (gd_campaign_is_between(state))
        return g_strdup_printf(_("After battle %d. Refit the armies, then start the next."),
                               battle);
    if (gd_state_is_over(state))
        return g_strdup_printf(_("Battle %d is over. Its aftermath comes next."), battle);
    return g_strdup_printf(
        _("Battle %d is being fought. The armies can be refitted after its aftermath."), battle);
}

static void show_stage(Page *page, const GdState *state)
{
    gboolean between = gd_campaign_is_between(state), over = gd_state_is_over(state);
    g_autofree char *title = gd_campaign_title(state);
    g_autofree char *stage = describe_stage(state);
    gtk_label_set_text(get(page, "title"), title);
    gtk_label_set_text(get(page, "stage"), stage);
    gtk_widget_set_visible(get(page, "aftermath"), over && !between);
    gd_set_css_class(get(page, "next"), "suggested-action", between);
}

static const GdProcedure *procedure_of(const GdView *view, GtkWidget *tool)
{
    g_autofree char *id = g_strconcat(GD_BUILT_IN, gtk_widget_get_name(tool), NULL);
    return gd_rules_procedure(view->rules, id);
}

static void show_tools(Page *page, const GdView *view)
{
    gboolean may_write = view->is_gm && !gd_game_is_read_only(view->game);
    GdContext context = gd_view_context(view);
    g_autoptr(GdRun) probe = gd_probe_new(&context, NULL);
    GD_EACH (GtkWidget, tool, page->tools) {
        const GdProcedure *procedure = procedure_of(view, tool);
        gtk_widget_set_visible(
            tool, procedure && (!procedure->offered || procedure->offered(probe, procedure, NULL)));
        gtk_widget_set_sensitive(tool, may_write);
    }
}

static void catch_up(Page *page)
{
    const GdView *view = gd_desk_view(page->desk);
    if (page->campaign || !view)
        return;
    g_autoptr(GError) error = NULL;
    show_stage(page, view->state);
    show_tools(page, view);
    page->campaign = gd_campaign_read(view, &error);
    if (!page->campaign) {
        gtk_label_set_text(get(page, "stage"), error->message);
        return;
    }
    show_overview(page);
    show_armies(page);
}

static void offer_result(Page *page, gboolean offered)
{
    GtkStack *stack = get(page, "stack");
    gtk_stack_page_set_visible(
        gtk_stack_get_page(stack, gtk_stack_get_child_by_name(stack, "result")), offered);
}

static void show_result(GdDesk *desk, const GdOutcome *outcome, gpointer data)
{
    Page *page = data;
    g_autoptr(GPtrArray) trace = gd_view_trace(gd_desk_view(desk), outcome->trace);
    gd_desk_set_page(desk, GD_PAGE_CAMPAIGN);
    gd_trace_view_set(GD_TRACE_VIEW(page->trace), trace);
    offer_result(page, TRUE);
    gtk_stack_set_visible_child_name(get(page, "stack"), "result");
}

static Page *page_of(gpointer root)
{
    return g_object_get_data(root, PAGE_KEY);
}

static void on_changed(GtkWidget *root)
{
    Page *page = page_of(root);
    g_clear_pointer(&page->campaign, gd_campaign_free);
    gd_trace_view_set(GD_TRACE_VIEW(page->trace), NULL);
    offer_result(page, FALSE);
    if (gtk_widget_get_mapped(root))
        catch_up(page);
}

static void on_selected(Page *page)
{
    if (page->filling || !page->campaign)
        return;
    show_record(page);
    gtk_stack_set_visible_child_name(get(page, "stack"), "record");
}

static void on_search(Page *page)
{
    show_armies(page);
    if (!*gtk_editable_get_text(get(page, "search")))
        return;
    gtk_single_selection_set_selected(page->armies, 0);
    on_selected(page);
}

/* The first input that takes the selected thing, or its unit, starts with it. */
static void offer_selection(const Page *page, GdCall *call, const GdProcedure *procedure)
{
    const GdInput *input = procedure->inputs;
    const GdThing *thing = selected(page);
    if (!thing || !input || (input->type != GD_INPUT_THING && input->type != GD_INPUT_THINGS))
        return;
    guint kinds = input->kinds ? input->kinds : GD_KIND_BIT(GD_KIND_UNIT);
    const GdThing *candidates[] = {thing, gd_thing_home(thing),
                                   gd_thing_side(gd_thing_home(thing))};
    for (gsize i = 0; i < G_N_ELEMENTS(candidates) && candidates[i]; i++) {
        if (kinds & GD_KIND_BIT(candidates[i]->kind)) {
            gd_call_set(call, input->id, candidates[i]->id);
            return;
        }
    }
}

static void on_tool(GtkWidget *tool, Page *page)
{
    const GdView *view = gd_desk_view(page->desk);
    const GdProcedure *procedure = view ? procedure_of(view, tool) : NULL;
    if (!procedure)
        return;
    g_autoptr(GdCall) call = gd_call_new(procedure->id);
    offer_selection(page, call, procedure);
    gd_procedure_dialog_show(page->desk, call, show_result, page);
}

static void add_tools(Page *page)
{
    GtkWidget *tools = gd_wrap_box_new(6);
    adw_bin_set_child(get(page, "tools"), tools);
    g_ptr_array_add(page->tools, get(page, "name"));
    for (const GdProcedure *procedure = gd_campaign_procedures; procedure->id; procedure++) {
        if (!g_strv_contains(tool_ids, procedure->id))
            continue;
        GtkWidget *tool = gtk_button_new_with_label(gd_header(procedure->label));
        gtk_widget_set_name(tool, procedure->id);
        gtk_widget_set_tooltip_text(tool, gd_label(procedure->help));
        gtk_widget_set_parent(tool, tools);
        g_ptr_array_add(page->tools, tool);
    }
    GD_EACH (GtkWidget, tool, page->tools)
        g_signal_connect(tool, "clicked", G_CALLBACK(on_tool), page);
}

static void page_free(gpointer data)
{
    Page *page = data;
    gd_campaign_free(page->campaign);
    g_ptr_array_unref(page->tools);
    g_free(page);
}

GtkWidget *gd_campaign_page_new(GdDesk *desk)
{
    Page *page = g_new0(Page, 1);
    page->desk = desk;
    g_type_ensure(GD_TYPE_WRAP_BOX);
    page->ui = gtk_builder_new_from_resource(GD_UI("campaign/page.ui"));
    page->tools = g_ptr_array_new();
    page->armies = gd_army_list_set_up(get(page, "armies"));
    page->trace = gd_trace_view_new();
    gtk_box_append(get(page, "result"), page->trace);
    add_tools(page);

    /* The builder holds its root, so the holder is a widget outside it. */
    GtkWidget *holder = adw_bin_new();
    adw_bin_set_child(ADW_BIN(holder), get(page, "root"));
    g_object_set_data_full(G_OBJECT(holder), "builder", page->ui, g_object_unref);
    g_object_set_data_full(G_OBJECT(holder), PAGE_KEY, page, page_free);

    GD_FOLLOW(page->desk, "changed", on_changed, holder);
    g_signal_connect_swapped(holder, "map", G_CALLBACK(catch_up), page);
    g_signal_connect_swapped(page->armies, "selection-changed", G_CALLBACK(on_selected), page);
    g_signal_connect_swapped(get(page, "search"), "changed", G_CALLBACK(on_search), page);
    on_changed(holder);
    return holder;
}

static void open_aftermath(GtkWidget *root)
{
    gd_aftermath_dialog_open(page_of(root)->desk, show_result, page_of(root));
}

const GdAction gd_campaign_actions[] = {
    {"aftermath", N_("Aftermath…"), NULL, GD_MENU_GAME,
     GD_WITH_BATTLE | GD_WITH_WRITING | GD_WITH_SECRETS, G_CALLBACK(open_aftermath)},
    {NULL},
};
