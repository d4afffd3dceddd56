/* `texts`: all that a player reads in the data and the levels, as a gettext template. */
#include <stdio.h>
#include <string.h>

#include "cli/cli.h"
#include "content/keys.h"
#include "run/tricks.h"

static void quote(const char *keyword, const char *text, Buffer *out) {
    buffer_printf(out, "%s \"", keyword);
    for (; *text != '\0'; text++) {
        buffer_printf(out, "%s%c", strchr("\"\\\n", *text) != NULL ? "\\" : "",
                      *text == '\n' ? 'n' : *text);
    }
    buffer_printf(out, "\"\n");
}

/* The note and the owner tell a translator what it is. gettext takes each text only once. */
static void add_in_context(Buffer *list, const char *context, const char *text, const char *note,
                           const char *owner) {
    Buffer entry = {0};
    buffer_printf(&entry, "#, no-c-format\n");
    if (context != NULL) {
        quote("msgctxt", context, &entry);
    }
    quote("msgid", text, &entry);
    if (*text != '\0' && strstr(buffer_text(list), buffer_text(&entry)) == NULL) {
        buffer_printf(list, "\n#. %s: %s\n%smsgstr \"\"\n", owner, note, buffer_text(&entry));
    }
    list->failed |= entry.failed;
    buffer_free(&entry);
}

static void add(Buffer *list, const char *text, const char *note, const char *owner) {
    add_in_context(list, NULL, text, note, owner);
}

static void add_things(Buffer *list, const Content *content) {
    for (Kind kind = KIND_NONE + 1; kind < content->tuning.kind_count; kind++) {
        const KindInfo *info = &content->kinds[kind];
        const char *name = info->named.name;
        add(list, info->named.title, "the name of a hero, foe or shot", name);
        add(list, info->habits, "its habits, in the bestiary", name);
        add(list, info->advice, "how to beat it", name);
        add(list, info->second_hint, "a hint for its second phase", name);
        add(list, info->third_hint, "a hint for its third phase", name);
        add(list, info->look.prompt, "how to use the special, with no full stop", name);
    }
    for (TileId tile = 0; tile < content->tuning.tile_count; tile++) {
        const TileInfo *info = &content->tile_infos[tile];
        if (traits_are_carried(tile_traits(&content->tuning, tile))) {
            add(list, info->named.title, "an item", info->named.name);
            add(list, info->about, "what the item does", info->named.name);
        }
    }
    for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count; perk++) {
        const PerkInfo *info = &content->perks[perk];
        add(list, info->named.title, "the name of a perk", info->named.name);
        add(list, info->about, "what the perk does", info->named.name);
    }
    for (const FeatInfo *feat = content->feats; feat < content->feats + content->feat_count;
         feat++) {
        add(list, feat->named.title, "the name of a feat", feat->named.name);
    }
}

static void add_world(Buffer *list, const ThemeInfo *world) {
    const char *name = world->named.name;
    add(list, world->named.title, "the name of a world", name);
    add(list, world->placing.hint, "a hint", name);
    add(list, world->placing.boss_hint, "a hint for its boss", name);
    char adjectives[ADJECTIVES_BYTES + 1];
    snprintf(adjectives, sizeof adjectives, "%s", world->placing.adjectives);
    char *rest = adjectives;
    for (const char *word; (word = key_next_item(&rest)) != NULL;) {
        add_in_context(list, "adjective", word, "goes into \"The %s %s\", with any noun", name);
    }
}

static bool add_level(Buffer *list, const Content *content, const ModeClass *mode, const char *id,
                      Error *error) {
    Level level = {0};
    const bool ok =
        mode->make_level(&level, &(LevelOrder){content, id, .seed = 1, .depth = 1}, error);
    if (ok) {
        add(list, level.label.name, "the level's name", id);
        add(list, level.label.hint, "the level's hint", id);
    }
    level_free(&level);
    return ok;
}

static bool add_content(Buffer *list, const Content *content, Error *error) {
    add(list, content->pack.named.title, "its title", "the pack");
    add(list, content->pack.about, "what it is about", "the pack");
    add_things(list, content);
    for (int32_t i = 0; i < content->theme_count; i++) {
        add_world(list, &content->themes[i]);
    }
    for (int32_t i = 0; i < content->story_count; i++) {
        const StoryInfo *story = &content->stories[i];
        add(list, story->named.title, "the title of a story", story->named.name);
        add(list, story->text, "the story", story->named.name);
    }
    bool ok = true;
    for (Mode id = 0; id < mode_class_count && ok; id++) {
        const ModeClass *mode = mode_classes[id];
        ok = !(mode->is_named && mode->has_file) ||
             add_level(list, content, mode, mode->name, error);
    }
    for (int32_t i = 0; i < content->level_count && ok; i++) {
        ok = add_level(list, content, &campaign_mode, content->levels[i].id, error);
    }
    for (int32_t i = 0, count = tricks_count(content); i < count && ok; i++) {
        ok = add_level(list, content, &trick_mode, tricks_name(i).id, error);
    }
    return ok;
}

ExitStatus cli_texts(const Options *options) {
    const Content *content = catalogue_chosen(options->run.catalogue);
    Buffer list = {0};
    Error error = {"out of memory"};
    bool ok = content_is_base(content) || add_content(&list, content->base, &error);
    const size_t known = list.size; /* the game's own, which a pack need not translate */
    ok = ok && add_content(&list, content, &error) && !list.failed;
    if (ok) {
        printf("msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n%s",
               buffer_text(&list) + known);
    }
    buffer_free(&list);
    return ok ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &error);
}
