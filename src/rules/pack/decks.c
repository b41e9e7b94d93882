/* A <deck> or <bag>: its tokens, what is left of them, and the hands that hold the rest.
 *
 * A deck has no order, and no list of what is in it. That is worked out at each draw from the
 * forces as they are, less what has been drawn or is held. So a real bag can stand in at any
 * moment, and a unit that arrives or is wiped out brings or takes its token. */
#include "cards.h"
#include "turns.h"

static const char *const owner_names[] = {"nobody", "all",  "side", "command",
                                          "leader", "unit", NULL};

static guint64 cards_named(const char *word)
{
    static const struct {
        const char *name;
        guint suits;
    } groups[] = {{"spades", 1},   {"hearts", 2}, {"clubs", 4},
                  {"diamonds", 8}, {"black", 5},  {"red", 10}};
    int index = g_str_equal(word, "joker") ? GD_JOKER : gd_card_parse(word);
    guint64 cards = index < 0 ? 0 : G_GUINT64_CONSTANT(1) << index;
    for (guint i = 0; i < G_N_ELEMENTS(groups); i++)
        for (int card = 0; g_str_equal(groups[i].name, word) && card < GD_DECK_SIZE; card++)
            if (groups[i].suits >> gd_card_suit(gd_card_name(card)) & 1)
                cards |= G_GUINT64_CONSTANT(1) << card;
    return cards;
}

static void check_cards(Pack *pack, PackToken *token)
{
    GD_EACH (char, word, pack_split(pack, gd_node_get(token->node, "cards"))) {
        if (!cards_named(word))
            pack_mistake(pack, token->node,
                         _("“%s” is no playing card. Write red, black, a suit, joker, or a card "
                           "such as KH."),
                         word);
        token->cards |= cards_named(word);
    }
    GD_EACH (PackToken, other, token->deck->tokens)
        if (other->cards & token->cards)
            pack_mistake(pack, token->node,
                         _("One of these playing cards stands for “%s” already."), other->id);
}

static void declare_token(Pack *pack, PackDeck *deck, const GdNode *node)
{
    static const char *const pers[] = {"owner", "unit", NULL};
    PackToken *token = PACK_NEW(pack, PackToken, 1);
    *token = (PackToken){.id = pack_need(pack, node, "id"),
                         .deck = deck,
                         .owners = pack_pick(pack, node, "for", owner_names),
                         .per_unit = pack_pick(pack, node, "per", pers) == 1,
                         .keep = gd_node_is(node, "keep", "yes"),
                         .node = node};
    token->drawn_key = pack_keep(pack, g_strconcat(PACK_FACT_DRAWN_PREFIX, token->id, NULL));
    token->held_key =
        pack_keep(pack, g_strconcat(token->keep ? PACK_FACT_KEPT_PREFIX : PACK_FACT_HAND_PREFIX,
                                    token->id, NULL));
    check_cards(pack, token);
    if (pack_find_token(pack, token->id))
        pack_mistake(pack, node, _("“%s” is declared twice."), token->id);
    if (token->keep && token->owners < PACK_FOR_SIDE)
        pack_mistake(pack, node, _("Say who keeps this token, as in for=\"side\"."));
    gboolean is_forces = token->owners == PACK_FOR_SIDE || token->owners == PACK_FOR_COMMAND;
    if (token->per_unit && (!is_forces || token->keep || gd_node_get(node, "count")))
        pack_mistake(pack, node,
                     _("per=\"unit\" is for the token of a side or a command, without “count” or "
                       "“keep”."));
    g_ptr_array_add(deck->tokens, token);
    g_ptr_array_add(pack->turns->tokens, token);
}

static gboolean is_drawn_by_phase(const Pack *pack, const char *id)
{
    GD_EACH (GdPhase, phase, pack->rules->phases)
        if (gd_node_is(phase->node, "deck", id))
            return TRUE;
    return FALSE;
}

static const PackDeck *find_deck(const Pack *pack, const char *id)
{
    GD_EACH (PackDeck, deck, pack->turns->decks)
        if (g_str_equal(deck->id, id))
            return deck;
    return NULL;
}

static void declare_deck(Pack *pack, const GdNode *node)
{
    static const char *const shuffles[] = {"empty", "phase", "turn", NULL};
    static const char *const spans[] = {"battle", "turn", NULL};
    PackDeck *deck = PACK_NEW(pack, PackDeck, 1);
    *deck = (PackDeck){.id = pack_need(pack, node, "id"),
                       .label = gd_node_label(node),
                       .tokens = pack_array(pack),
                       .shuffle = pack_pick(pack, node, "shuffle", shuffles),
                       .hands_last_turn = pack_pick(pack, node, "hands", spans) == 1,
                       .node = node};
    deck->size_key = pack_keep(pack, g_strconcat(PACK_FACT_HAND_SIZE_PREFIX, deck->id, NULL));
    if (!is_drawn_by_phase(pack, deck->id) && deck->shuffle == PACK_SHUFFLE_PHASE)
        pack_mistake(pack, node, _("No phase draws from this deck. Shuffle it with <shuffle>."));
    if (is_drawn_by_phase(pack, deck->id) && !gd_node_get(node, "shuffle"))
        deck->shuffle = PACK_SHUFFLE_PHASE;
    if (find_deck(pack, deck->id))
        pack_mistake(pack, node, _("“%s” is declared twice."), deck->id);
    g_autoptr(GPtrArray) tokens = pack_children(node, "token");
    if (tokens->len == 0)
        pack_mistake(pack, node, _("List what can be drawn, each as a <token>."));
    if (pack->turns->tokens->len + tokens->len > PACK_MAX_TOKEN_KINDS) {
        pack_mistake(pack, node, _("A pack can have at most %d kinds of token."),
                     PACK_MAX_TOKEN_KINDS);
        g_ptr_array_set_size(tokens, 0);
    }
    GdChoice *words = PACK_NEW(pack, GdChoice, tokens->len + 1);
    GD_EACH (GdNode, token, tokens) {
        declare_token(pack, deck, token);
        words[token_at] = (GdChoice){pack_need(pack, token, "id"), gd_node_label(token)};
    }
    deck->words = words;
    g_ptr_array_add(pack->turns->decks, deck);
}

void pack_declare_decks(Pack *pack)
{
    PackTurns *turns = pack->turns;
    turns->decks = pack_array(pack);
    turns->tokens = pack_array(pack);
    GD_EACH (GdNode, node, pack->rules->document->children)
        if (g_str_equal(node->name, "deck") || g_str_equal(node->name, "bag"))
            declare_deck(pack, node);
    GdChoice *words = PACK_NEW(pack, GdChoice, turns->tokens->len + 1);
    GD_EACH (PackToken, token, turns->tokens)
        words[token_at] = (GdChoice){token->id, gd_node_label(token->node)};
    turns->token_words = words;
}

static PackKind owner_kind(const PackToken *token)
{
    static const PackKind kinds[] = {PACK_GAME,    PACK_GAME, PACK_SIDE,
                                     PACK_COMMAND, PACK_UNIT, PACK_UNIT};
    return kinds[token->owners];
}

void pack_check_tokens(Pack *pack)
{
    GD_EACH (PackToken, token, pack->turns->tokens) {
        PackScope scope = pack_scope_of(pack, owner_kind(token));
        token->who = pack_optional(&scope, token->node, "who", PACK_SWITCH);
        token->count = pack_optional(&scope, token->node, "count", PACK_WHOLE);
        if (token->count && !token->count->operation &&
            token->count->constant.top > PACK_MAX_TOKENS)
            pack_mistake(pack, token->node, _("There can be at most %d tokens alike."),
                         PACK_MAX_TOKENS);
        if (owner_kind(token) == PACK_GAME)
            scope = (PackScope){
                .pack = pack, .names = {"holder"}, .types = {PACK_TYPE(PACK_SIDE)}, .count = 1};
        scope.procedure = pack_new_procedure(pack, token->node);
        token->steps = pack_check_steps(&scope, token->node);
    }
}

const PackDeck *pack_need_deck(Pack *pack, const GdNode *node)
{
    const char *id = pack_need(pack, node, "deck");
    const PackDeck *deck = find_deck(pack, id);
    g_autoptr(GPtrArray) known = g_ptr_array_new();
    GD_EACH (PackDeck, other, pack->turns->decks)
        g_ptr_array_add(known, (gpointer)other->id);
    if (!deck && *id)
        pack_unknown(pack, node, _("There is no deck or bag “%s”."), id, known);
    return deck;
}

const PackToken *pack_find_token(const Pack *pack, const char *id)
{
    GD_EACH (PackToken, token, id ? pack->turns->tokens : NULL)
        if (g_str_equal(token->id, id))
            return token;
    return NULL;
}

gboolean pack_token_gives_go(const PackToken *token)
{
    return token->owners != PACK_FOR_NOBODY && !token->keep;
}

gboolean pack_nest(PackPlay *play, const GdNode *node)
{
    if (play->nesting >= PACK_MAX_NESTING) {
        pack_fail(play, node,
                  gd_phrase(play->run, "tokens and goes lead to each other more than %d deep.",
                            PACK_MAX_NESTING));
        return FALSE;
    }
    play->nesting++;
    return TRUE;
}

static gboolean can_own(const PackPlay *play, const PackToken *token, const GdThing *thing)
{
    if (thing->kind == GD_KIND_UNIT)
        return gd_unit_is_leader(play->pack->rules, thing) == (token->owners == PACK_FOR_LEADER) &&
               !gd_has(thing, FACT_IS_BLIND);
    if (thing->kind != GD_KIND_COMMAND)
        return TRUE;
    GD_EACH (GdThing, child, gd_thing_children(thing))
        if (child->kind == GD_KIND_UNIT)
            return TRUE;
    return FALSE;
}

/* Sides, commands and units. */
static int count_held(const GdState *state, const char *key)
{
    int held = 0;
    for (GdKind kind = GD_KIND_SIDE; kind <= GD_KIND_UNIT; kind++)
        GD_EACH (GdThing, holder, gd_state_all(state, kind))
            held += CLAMP(gd_get_int(holder, key), 0, PACK_MAX_TOKENS);
    return held;
}

/* How many of its owner's there are in all. */
static int count_all(PackPlay *play, const PackToken *token, GdThing *owner)
{
    if (!token->count)
        return MAX(__builtin_popcountll(token->cards), 1);
    const char *audience = play->audience;
    gint64 count = pack_eval_for(play, token->count, owner).top;
    pack_set_audience(play, audience);
    return pack_recover(play) ? 1 : (int)CLAMP(count, 0, PACK_MAX_TOKENS);
}

static GdToken *new_token(GdRun *run, const PackToken *token, GdThing *owner)
{
    const char *help = gd_node_get(token->node, "help");
    GdToken made = {.id = token->id,
                    .help = help ? gd_label_phrase(run, help) : NULL,
                    .owner = owner,
                    .gives_go = pack_token_gives_go(token),
                    .cards = token->cards,
                    .data = token};
    if (!owner || gd_node_get(token->node, "label"))
        made.kind = gd_label_phrase(run, gd_node_label(token->node));
    return gd_keep(run, g_memdup2(&made, sizeof made), g_free);
}

static void count_left(PackPlay *play, GdToken *left, gboolean shuffled)
{
    GdRun *run = play->run;
    const PackToken *token = left->data;
    GdThing *owner = left->owner;
    if (owner && owner->kind == GD_KIND_UNIT && !gd_unit_in_play(owner)) {
        left->why_none = gd_phrase(run, "%s is not in play.", gd_title(run, owner));
    } else if (token->per_unit) {
        left->count =
            pack_count_to_act(play, pack_round_now(play), owner) - pack_count_passes(owner);
        left->why_none = gd_phrase(run, "%s can do no more in this phase.", gd_title(run, owner));
    } else {
        left->count = count_all(play, token, owner);
        if (!shuffled)
            left->count -= gd_get_int(owner ? owner : gd_run_game(run), token->drawn_key);
        left->count -= owner ? gd_get_int(owner, token->held_key)
                             : count_held(gd_run_state(run), token->held_key);
    }
    left->count = CLAMP(left->count, 0, PACK_MAX_TOKENS);
}

/* One for each kind and owner, with none counted yet. */
static GPtrArray *list_tokens(PackPlay *play, const PackDeck *deck)
{
    static const GdKind kinds[] = {GD_KIND_GAME,    GD_KIND_GAME, GD_KIND_SIDE,
                                   GD_KIND_COMMAND, GD_KIND_UNIT, GD_KIND_UNIT};
    GPtrArray *tokens = gd_list(play->run);
    GD_EACH (PackToken, token, deck->tokens) {
        GD_EACH (GdThing, thing, gd_state_all(gd_run_state(play->run), kinds[token->owners])) {
            GdThing *owner = thing->kind == GD_KIND_GAME ? NULL : thing;
            if (tokens->len == PACK_MAX_DECK)
                pack_fail(play, deck->node,
                          gd_phrase(play->run, "a deck can have at most %d different tokens.",
                                    PACK_MAX_DECK));
            if (!pack_work(play, token->node, 1))
                return tokens;
            if (can_own(play, token, thing) && pack_holds_for(play, token->who, owner, TRUE))
                g_ptr_array_add(tokens, new_token(play->run, token, owner));
        }
    }
    return tokens;
}

GPtrArray *pack_deck_contents(PackPlay *play, const PackDeck *deck, gboolean shuffled)
{
    GPtrArray *tokens = list_tokens(play, deck);
    /* Each kind looks through all the units once, for their goes or their hands. */
    guint units = gd_state_all(gd_run_state(play->run), GD_KIND_UNIT)->len;
    if (!pack_work(play, deck->node, (int)(deck->tokens->len * units / 8)))
        return tokens;
    GD_EACH (GdToken, token, tokens)
        count_left(play, token, shuffled);
    return tokens;
}

int pack_count_left(PackPlay *play, const PackDeck *deck, const GPtrArray *contents)
{
    const GdState *state = gd_run_state(play->run);
    gint64 left = -count_held(state, deck->size_key);
    GD_EACH (PackToken, token, deck->tokens)
        if (!token->keep)
            left += count_held(state, token->held_key);
    GD_EACH (GdToken, token, contents)
        left += token->count;
    return (int)CLAMP(left, 0, GD_MAX_NUMBER);
}

void pack_list_tokens(GdRun *run, GPtrArray *tokens)
{
    PackPlay play = pack_play(run, TRUE);
    GD_EACH (PackDeck, deck, play.pack->turns->decks) {
        GD_EACH (GdToken, token, list_tokens(&play, deck)) {
            const PackToken *kind = token->data;
            g_autoptr(GPtrArray) units = kind->per_unit ? gd_thing_units(token->owner) : NULL;
            GD_EACH (GdThing, unit, units)
                token->count +=
                    gd_unit_in_battle(unit) && !gd_unit_is_leader(play.pack->rules, unit);
            if (!kind->per_unit)
                token->count = count_all(&play, kind, token->owner);
            token->deck = gd_label_phrase(run, deck->label);
            if (!token->owner || token->owner->kind != GD_KIND_UNIT ||
                gd_unit_in_battle(token->owner))
                g_ptr_array_add(tokens, token);
        }
    }
}

static void unset_everywhere(GdRun *run, const char *key)
{
    for (GdKind kind = GD_KIND_GAME; kind <= GD_KIND_UNIT; kind++)
        GD_EACH (GdThing, thing, gd_state_all(gd_run_state(run), kind))
            gd_unset(run, thing, key);
}

static void put_back(PackPlay *play, const PackDeck *deck)
{
    GD_EACH (PackToken, token, deck->tokens)
        unset_everywhere(play->run, token->drawn_key);
}

void pack_shuffle_aloud(PackPlay *play, const PackDeck *deck)
{
    const char *audience = play->audience;
    put_back(play, deck);
    pack_set_audience(play, NULL);
    gd_say(play->run, GD_LINE_TABLE, "%s: put back what has been drawn, and shuffle.",
           gd_label_phrase(play->run, deck->label));
    pack_set_audience(play, audience);
}

/* Only a GM with real cards needs to be told of a shuffle that comes round by itself. */
void pack_shuffle(PackPlay *play, const PackDeck *deck)
{
    if (gd_run_call(play->run)->ask_cards && !play->starting)
        pack_shuffle_aloud(play, deck);
    else
        put_back(play, deck);
}

void pack_shuffle_for_turn(PackPlay *play)
{
    GD_EACH (PackDeck, deck, play->pack->turns->decks) {
        if (deck->hands_last_turn) {
            unset_everywhere(play->run, deck->size_key);
            GD_EACH (PackToken, token, deck->tokens)
                unset_everywhere(play->run, token->held_key);
        }
        if (deck->shuffle == PACK_SHUFFLE_TURN)
            pack_shuffle(play, deck);
    }
}

void pack_change_hand(GdRun *run, GdThing *holder, const PackToken *token, int change)
{
    gd_tally(run, holder, token->held_key, change);
    if (!token->keep)
        gd_tally(run, holder, token->deck->size_key, change);
}

int pack_hand_size(const Pack *pack, const GdThing *holder, const PackDeck *deck)
{
    gint64 size = 0;
    GD_EACH (PackDeck, each, pack->turns->decks) {
        if (deck && each != deck)
            continue;
        size += gd_get_int(holder, each->size_key);
        GD_EACH (PackToken, token, each->tokens)
            if (token->keep)
                size += gd_get_int(holder, token->held_key);
    }
    return (int)CLAMP(size, 0, GD_MAX_NUMBER);
}

const char *pack_hand_audience(const Pack *pack, const GdThing *holder, const PackToken *token)
{
    return gd_fact_audience(pack->rules, holder, token ? token->held_key : PACK_FACT_HAND_PREFIX);
}

void pack_take_token(PackPlay *play, const GdToken *drawn)
{
    GdRun *run = play->run;
    const PackToken *token = drawn->data;
    if (token->keep) {
        pack_change_hand(run, drawn->owner, token, 1);
        gd_say(run, GD_LINE_RESULT, "“%s” goes to the hand of %s.",
               gd_label_phrase(run, gd_node_label(token->node)), gd_title(run, drawn->owner));
    } else if (!token->per_unit) {
        gd_tally(run, drawn->owner ? drawn->owner : gd_run_game(run), token->drawn_key, 1);
    }
    if (!drawn->owner)
        gd_say(run, GD_LINE_RESULT, "Drawn: %s.", drawn->kind);
}

void pack_run_token(PackPlay *play, const PackToken *token, GdThing *thing, const char *audience)
{
    if (token->steps->len == 0 || !pack_nest(play, token->node))
        return;
    if (thing && owner_kind(token) == PACK_GAME)
        thing = gd_thing_side(thing);
    PackSlot slots[PACK_MAX_NAMES] = {{.value.thing = thing, .set = TRUE}};
    PackFrame frame = {.play = play, .slots = slots, .audience = audience};
    pack_speak_up(&frame);
    pack_run_steps(&frame, token->steps);
    play->nesting--;
}

const PackToken *pack_token_now(const PackPlay *play)
{
    const GdThing *active = gd_active(play->run);
    return pack_find_token(
        play->pack, gd_get_text(active ? active : gd_run_game(play->run), PACK_FACT_GO_TOKEN));
}
