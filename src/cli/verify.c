/* `verify REPLAY`: plays its inputs again, and checks that they give what it shows. */
#include <inttypes.h>
#include <stdio.h>

#include "cli/cli.h"
#include "cli/json.h"
#include "store/replay.h"

static bool print_json(const ReplayInfo *info, const Verdict *verdict, const char *fault) {
    char hash[17];
    snprintf(hash, sizeof hash, "%08" PRIx32 "%08" PRIx32, info->hash_high, info->hash_low);
    json_t *tick = verdict->differs_at >= 0 ? json_integer(verdict->differs_at) : json_null();
    json_t *object = json_pack(
        "{sb sb si si ss ss ss si so ss? sb}", "ok", fault == NULL, "resimulated",
        verdict->resimulated, "ticks", info->last_tick, "score", info->score, "hash", hash,
        "outcome", outcome_names[info->outcome], "level", info->level_id, "rules_revision",
        info->rules_revision, "differs_at", tick, "error", fault, "stock", verdict->is_stock);
    return cli_json_print(object);
}

static void print_text(const ReplayInfo *info, const Verdict *verdict) {
    printf("%s: %s after %d ticks; score %d, %s%s\n", info->level_id, outcome_names[info->outcome],
           info->last_tick, info->score,
           verdict->resimulated
               ? "confirmed by playing it again"
               : "verified by checksum only, since it was recorded under older rules",
           verdict->is_stock ? "" : "; not stock: its level or numbers are not those of a release");
}

ExitStatus cli_verify(const Options *options) {
    Error error;
    Verdict verdict = {.differs_at = -1};
    Replay *replay = replay_open(options->run.catalogue, options->operands[0], &error);
    const ReplayInfo info = replay != NULL ? *replay_info(replay) : (ReplayInfo){0};
    bool ok = replay != NULL && replay_verify(replay, &verdict, &error);
    replay_free(replay);
    if (options_have(options, OPTION_JSON)) {
        const bool is_printed = print_json(&info, &verdict, ok ? NULL : error.message);
        ok = ok && (is_printed || error_set(&error, "cannot print the result"));
    } else if (ok) {
        print_text(&info, &verdict);
    }
    return ok ? EXIT_OK : cli_fail(EXIT_BAD_FILE, &error);
}
