#include "workshop.h"

#include "files.h"
#include "state.h"

#include <glib/gstdio.h>

#define MOST_UNDOS 200
#define BURST_PAUSE ((gint64)3 * G_USEC_PER_SEC)

struct _GdWorkshop {
    GObject parent;
    char *text;
    GdSource *source; /* read when it is first wanted */
    gboolean unreadable;
    GPtrArray *undos, *redos; /* texts */
    gconstpointer burst;
    gint64 edited_at;
    GHashTable *settled;

    char *draft;
    GThreadPool *scribe;
    GMutex lock; /* of the two below */
    char *unwritten, *problem;
};

G_DEFINE_FINAL_TYPE(GdWorkshop, gd_workshop, G_TYPE_OBJECT)

enum { REREAD, EDITED, N_SIGNALS };
static guint signals[N_SIGNALS];

const char *gd_workshop_text(GdWorkshop *self)
{
    return self->text;
}

const GdSource *gd_workshop_source(GdWorkshop *self)
{
    if (!self->source && !self->unreadable) {
        self->source = gd_source_read(self->text);
        if (self->source && !g_str_equal(gd_source_root(self->source)->name, "rules"))
            g_clear_pointer(&self->source, gd_source_free);
        self->unreadable = !self->source;
    }
    return self->source;
}

GdNode *gd_workshop_root(GdWorkshop *self)
{
    return gd_workshop_source(self) ? gd_source_root(self->source) : NULL;
}

/* The draft */

static void write_draft(gpointer unused, gpointer data)
{
    GdWorkshop *self = data;
    g_mutex_lock(&self->lock);
    g_autofree char *text = g_steal_pointer(&self->unwritten);
    g_mutex_unlock(&self->lock);
    if (!text)
        return;

    g_autoptr(GError) error = NULL;
    gd_file_write(self->draft, text, strlen(text), &error);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&self->lock);
    g_free(self->problem);
    self->problem = error ? g_strdup(error->message) : NULL;
}

static void keep_draft(GdWorkshop *self)
{
    if (!self->draft) {
        g_autofree char *folder = gd_user_folder("workshop");
        g_autofree char *name = g_uuid_string_random();
        self->draft = g_strdup_printf("%s" G_DIR_SEPARATOR_S "%s.xml", folder, name);
    }
    if (!self->scribe)
        self->scribe = g_thread_pool_new(write_draft, self, 1, FALSE, NULL);
    g_mutex_lock(&self->lock);
    g_free(self->unwritten);
    self->unwritten = g_strdup(self->text);
    g_mutex_unlock(&self->lock);
    g_thread_pool_push(self->scribe, self, NULL);
}

char *gd_workshop_draft_problem(GdWorkshop *self)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locked = g_mutex_locker_new(&self->lock);
    return g_strdup(self->problem);
}

gboolean gd_workshop_flush(GdWorkshop *self, GError **error)
{
    if (self->scribe)
        g_thread_pool_free(g_steal_pointer(&self->scribe), FALSE, TRUE);
    return !self->problem || gd_fail(error, "%s", self->problem);
}

const char *gd_workshop_draft(GdWorkshop *self)
{
    gd_workshop_flush(self, NULL);
    return self->draft;
}

void gd_workshop_discard_draft(GdWorkshop *self)
{
    if (gd_workshop_draft(self))
        g_unlink(self->draft);
    g_clear_pointer(&self->draft, g_free);
    g_clear_pointer(&self->problem, g_free);
}

/* Editing */

gboolean gd_workshop_in_burst(GdWorkshop *self, gconstpointer burst)
{
    return burst && burst == self->burst;
}

static void remember(GdWorkshop *self, gconstpointer burst)
{
    gint64 now = g_get_monotonic_time();
    if (!gd_workshop_in_burst(self, burst) || now - self->edited_at > BURST_PAUSE)
        g_ptr_array_add(self->undos, g_strdup(self->text));
    if (self->undos->len > MOST_UNDOS)
        g_ptr_array_remove_index(self->undos, 0);
    g_ptr_array_set_size(self->redos, 0);
    self->burst = burst;
    self->edited_at = now;
}

static void take_text(GdWorkshop *self, char *text, gboolean reread)
{
    g_free(self->text);
    self->text = text;
    keep_draft(self);
    if (reread) {
        G_GNUC_UNUSED g_autoptr(GdSource) old = g_steal_pointer(&self->source);
        self->unreadable = FALSE;
        g_signal_emit(self, signals[REREAD], 0);
    }
    g_signal_emit(self, signals[EDITED], 0);
}

void gd_workshop_commit(GdWorkshop *self, gconstpointer burst)
{
    g_return_if_fail(self->source != NULL);
    if (!gd_source_rewrite(self->source))
        return;
    remember(self, burst);
    take_text(self, g_strdup(gd_source_text(self->source)), FALSE);
}

void gd_workshop_set_text(GdWorkshop *self, const char *text, gconstpointer burst)
{
    if (g_str_equal(text, self->text))
        return;
    remember(self, burst);
    take_text(self, g_strdup(text), TRUE);
}

gboolean gd_workshop_can_undo(GdWorkshop *self)
{
    return self->undos->len > 0;
}

gboolean gd_workshop_can_redo(GdWorkshop *self)
{
    return self->redos->len > 0;
}

static void travel(GdWorkshop *self, GPtrArray *from, GPtrArray *to)
{
    if (from->len == 0)
        return;
    g_ptr_array_add(to, g_strdup(self->text));
    self->burst = NULL;
    take_text(self, g_ptr_array_steal_index(from, from->len - 1), TRUE);
}

void gd_workshop_undo(GdWorkshop *self)
{
    travel(self, self->undos, self->redos);
}

void gd_workshop_redo(GdWorkshop *self)
{
    travel(self, self->redos, self->undos);
}

static char *settled_key(const GdNode *node)
{
    const GdNode *part = gd_node_part(node);
    const char *owner = part && part != node ? gd_node_get(part, "id") : NULL;
    return g_strjoin(" ", owner ? owner : "", node->name, gd_node_get(node, "id"), NULL);
}

gboolean gd_workshop_is_settled(GdWorkshop *self, const GdNode *node)
{
    g_autofree char *key = settled_key(node);
    return gd_node_get(node, "id") && g_hash_table_contains(self->settled, key);
}

static void settle(GdWorkshop *self, const GdNode *node)
{
    g_hash_table_add(self->settled, settled_key(node));
    GD_EACH (GdNode, child, node->children)
        settle(self, child);
}

void gd_workshop_settle(GdWorkshop *self)
{
    self->burst = NULL;
    if (gd_workshop_root(self))
        settle(self, gd_workshop_root(self));
}

GdWorkshop *gd_workshop_new(const char *text, const char *draft)
{
    GdWorkshop *self = g_object_new(GD_TYPE_WORKSHOP, NULL);
    self->text = g_strdup(text);
    self->draft = g_strdup(draft);
    gd_workshop_settle(self);
    return self;
}

static void gd_workshop_finalize(GObject *object)
{
    GdWorkshop *self = GD_WORKSHOP(object);
    gd_workshop_flush(self, NULL);
    g_mutex_clear(&self->lock);
    g_free(self->problem);
    g_free(self->draft);
    g_hash_table_unref(self->settled);
    g_ptr_array_unref(self->undos);
    g_ptr_array_unref(self->redos);
    gd_source_free(self->source);
    g_free(self->text);
    G_OBJECT_CLASS(gd_workshop_parent_class)->finalize(object);
}

static void gd_workshop_class_init(GdWorkshopClass *class)
{
    G_OBJECT_CLASS(class)->finalize = gd_workshop_finalize;
    signals[REREAD] = g_signal_new("reread", GD_TYPE_WORKSHOP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
    signals[EDITED] = g_signal_new("edited", GD_TYPE_WORKSHOP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void gd_workshop_init(GdWorkshop *self)
{
    self->undos = g_ptr_array_new_with_free_func(g_free);
    self->redos = g_ptr_array_new_with_free_func(g_free);
    self->settled = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_mutex_init(&self->lock);
}
