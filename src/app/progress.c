#include "app/progress.h"

enum {
    ALL_MEDALS = MEDAL_TREASURE | MEDAL_UNHURT | MEDAL_PAR
};

bool progress_is_open(const Profile *profile, int32_t level) {
    return level == 0 || profile->levels[level - 1].won || profile->levels[level].won;
}

int32_t progress_next_level(const Profile *profile) {
    const bool is_finished = progress_levels_won(profile) == CAMPAIGN_LEVELS;
    for (int32_t level = 0; level < CAMPAIGN_LEVELS; level++) {
        const LevelRecord *record = &profile->levels[level];
        if (!record->won || (is_finished && record->medals != ALL_MEDALS)) {
            return level;
        }
    }
    return 0;
}

int32_t progress_levels_won(const Profile *profile) {
    int32_t count = 0;
    for (int32_t level = 0; level < CAMPAIGN_LEVELS; level++) {
        count += profile->levels[level].won != 0;
    }
    return count;
}

int32_t progress_medal_count(const Profile *profile) {
    int32_t count = 0;
    for (int32_t level = 0; level < CAMPAIGN_LEVELS; level++) {
        for (int32_t medal = 1; medal <= ALL_MEDALS; medal *= 2) {
            count += (profile->levels[level].medals & medal) != 0;
        }
    }
    return count;
}
