/* What each marked part of the manual says. */
#include <string.h>

#include "content/perk_words.h"
#include "sim/measures.h"
#include "sim/perks/perks.h"
#include "sim/route_map.h"
#include "sim/sky/call.h"
#include "sim/sky/shapes.h"
#include "tools/manual.h"

static const char *perk_title(const Content *content, Perk perk) {
    return content->perks[perk].named.title;
}

static const char *hero_name(const Content *content, Kind hero) {
    return hero != KIND_NONE ? content_name(content, SORT_KIND, hero) : "any";
}

static void write_foe(const Content *content, Kind kind, Buffer *out) {
    const KindInfo *info = &content->kinds[kind];
    const KindTuning *numbers = &content->tuning.kinds[kind];
    buffer_printf(out, "![%s](pictures/bestiary/%s.png)\n\n%s\n\n`%s`: health %d",
                  info->named.title, info->named.name, info->advice, info->named.name,
                  numbers->health);
    if (numbers->damage > 0) {
        buffer_printf(out, ", damage %d", numbers->damage);
    }
    if (numbers->score > 0) {
        buffer_printf(out, ", score %d", numbers->score);
    }
    buffer_printf(out, ".\n");
}

static void write_hulls(const Content *content, Buffer *out) {
    buffer_printf(out, "| hull | shape | element | seconds to charge |\n|---|---|---|---|\n");
    for (Kind kind = KIND_NONE; kind < content->tuning.kind_count; kind++) {
        const KindTuning *hull = &content->tuning.kinds[kind];
        if (content->kinds[kind].family == FAMILY_UFO &&
            kind_can_be_called(&content->tuning, kind)) {
            buffer_printf(out, "| %s | %s | %s | %.1f |\n", content->kinds[kind].named.title,
                          shape_names[hull->shape], element_names[hull->element],
                          (double)hull->charge / TICKS_PER_SECOND);
        }
    }
}

static void write_items(const Content *content, Buffer *out) {
    buffer_printf(out, "| | item | what it does |\n|---|---|---|\n");
    for (TileId tile = TILE_NONE; tile < content->tuning.tile_count; tile++) {
        const TileInfo *info = &content->tile_infos[tile];
        if (traits_are_carried(tile_traits(&content->tuning, tile))) {
            buffer_printf(out, "| ![](pictures/bestiary/%s.png) | %s | %s |\n", info->named.name,
                          info->named.title, info->about);
        }
    }
}

static bool is_member(const Content *content, Perk perk, Perk family) {
    return content->tuning.perks[perk].stacks > 0 && content->tuning.perks[perk].family == family;
}

static bool has_members(const Content *content, Perk family) {
    bool is_found = false;
    for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count; perk++) {
        is_found |= is_member(content, perk, family);
    }
    return is_found;
}

/* Ends a row of a table with the perk's sentence, as it is true of one stack. */
static void end_row(const Content *content, Perk perk, Buffer *out) {
    perk_sentence(content, perk, 1, out, NULL);
    buffer_printf(out, " |\n");
}

static void write_members(const Content *content, Perk family, Buffer *out) {
    buffer_printf(out,
                  "| perk | id | rarity | stacks | hero | effect |\n|---|---|---|---|---|---|\n");
    for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count; perk++) {
        const PerkTuning *numbers = &content->tuning.perks[perk];
        if (is_member(content, perk, family)) {
            buffer_printf(out, "| %s | `%s` | %s | %d | %s | ", perk_title(content, perk),
                          content_name(content, SORT_PERK, perk), rarity_names[numbers->rarity],
                          numbers->stacks, hero_name(content, numbers->hero));
            end_row(content, perk, out);
        }
    }
}

static void write_families(const Content *content, Buffer *out) {
    const char *gap = "";
    for (Perk family = PERK_NONE + 1; family < content->tuning.perk_count; family++) {
        if (has_members(content, family)) {
            buffer_printf(out, "%s### %s\n\nSet bonus: ", gap, perk_title(content, family));
            perk_sentence(content, family, 1, out, NULL);
            buffer_printf(out, "\n\n");
            write_members(content, family, out);
            gap = "\n";
        }
    }
    if (has_members(content, PERK_NONE)) {
        buffer_printf(out, "%s### No family\n\n", gap);
        write_members(content, PERK_NONE, out);
    }
}

static void write_heat(const Content *content, Buffer *out) {
    buffer_printf(out, "| heat | rule | effect |\n|---|---|---|\n");
    for (int32_t heat = 1; heat <= MAX_HEAT; heat++) {
        for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count; perk++) {
            if (content->tuning.perks[perk].heat == heat) {
                buffer_printf(out, "| %d | %s | ", heat, perk_title(content, perk));
                end_row(content, perk, out);
            }
        }
    }
}

static void write_wings(const Content *content, Buffer *out) {
    buffer_printf(out, "| hero | wing | id | effect |\n|---|---|---|---|\n");
    for (Perk perk = PERK_NONE + 1; perk < content->tuning.perk_count; perk++) {
        const PerkTuning *numbers = &content->tuning.perks[perk];
        if (numbers->wing[0] != KIND_NONE) {
            buffer_printf(out, "| %s | %s | `%s` | ", hero_name(content, numbers->hero),
                          perk_title(content, perk), content_name(content, SORT_PERK, perk));
            end_row(content, perk, out);
        }
    }
}

static void write_feats(const Content *content, Buffer *out) {
    buffer_printf(out, "| feat | counts | needs | unlocks |\n|---|---|---|---|\n");
    for (const FeatInfo *feat = content->feats; feat < content->feats + content->feat_count;
         feat++) {
        buffer_printf(out, "| %s | `%s` | %d |", feat->named.title, measure_names[feat->counts],
                      feat->amount);
        for (int32_t i = 0; i < UNLOCKS_A_FEAT && feat->unlocks[i] != PERK_NONE; i++) {
            buffer_printf(out, "%s %s", i > 0 ? "," : "", perk_title(content, feat->unlocks[i]));
        }
        buffer_printf(out, " |\n");
    }
}

bool manual_write_part(const Content *content, const char *name, Buffer *out) {
    static const struct {
        const char *name;
        void (*write)(const Content *content, Buffer *out);
    } tables[] = {{"hulls", write_hulls}, {"items", write_items}, {"families", write_families},
                  {"heat", write_heat},   {"wings", write_wings}, {"feats", write_feats}};
    for (int32_t i = 0; i < COUNT_OF(tables); i++) {
        if (strcmp(name, tables[i].name) == 0) {
            tables[i].write(content, out);
            return true;
        }
    }
    static const char foe[] = "foe ";
    const Kind kind = strncmp(name, foe, strlen(foe)) == 0
                          ? content_find(content, SORT_KIND, name + strlen(foe))
                          : KIND_NONE;
    if (kind > KIND_NONE) {
        write_foe(content, kind, out);
    }
    return kind > KIND_NONE;
}
