#include "sim/ids.h"

const char *const theme_names[THEME_COUNT] = {"abbey", "temple", "observatory", "foundry", "space"};
const char *const mode_names[MODE_COUNT] = {"campaign", "custom",  "endless", "daily",
                                            "invasion", "dungeon", "forage"};
const char *const rules_names[RULES_COUNT] = {"raid", "dungeon", "invasion", "forage"};
const char *const difficulty_names[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
const char *const outcome_names[OUTCOME_COUNT] = {"running", "won", "lost"};

const PerkInfo perk_infos[PERK_COUNT] = {
    [PERK_SHOCKWAVE] = {"shockwave", "Shockwave", "A punch that misses flies on as a wave."},
    [PERK_WHIRLWIND] = {"whirlwind", "Whirlwind", "A punch hits every monster around you."},
    [PERK_BOWLING] = {"bowling", "Bowling", "A monster knocked into another hurts it too."},
    [PERK_FROST_FIST] = {"frost_fist", "Frost fist", "Punched monsters freeze where they land."},
    [PERK_UPPERCUT] = {"uppercut", "Uppercut", "A killing punch sends a bolt at a saucer."},
    [PERK_CHAIN_REACTION] = {"chain_reaction", "Chain reaction",
                             "Crossfire victims burst in their turn."},
    [PERK_SCAVENGER] = {"scavenger", "Scavenger", "Every crossfire kill heals you."},
    [PERK_TAR_RINGS] = {"tar_rings", "Tar rings", "Monsters stick fast in a laser's ring."},
    [PERK_WRECKAGE] = {"wreckage", "Wreckage", "A downed saucer crashes on the nearest monster."},
    [PERK_TWIN_BOLTS] = {"twin_bolts", "Twin bolts", "Every bolt that you send up has a twin."},
    [PERK_COIN_TOSS] = {"coin_toss", "Coin toss", "Every third treasure fires a bolt skyward."},
    [PERK_GOLD_RUSH] = {"gold_rush", "Gold rush", "Treasure gives you a burst of speed."},
    [PERK_LODESTONE] = {"lodestone", "Lodestone", "Treasure flies to you, even through walls."},
    [PERK_BOMB_POUCH] = {"bomb_pouch", "Bomb pouch", "Each rise of the alarm gives you a bomb."},
    [PERK_BLAST_PROOF] = {"blast_proof", "Blast proof", "Bombs, kegs and shells cannot hurt you."},
    [PERK_THORNS] = {"thorns", "Thorns", "When you are hurt, you punch all around you."},
    [PERK_SECOND_WIND] = {"second_wind", "Second wind", "Once a level, get up from a fatal blow."},
    [PERK_AFTERIMAGE] = {"afterimage", "Afterimage", "Your special leaves a decoy behind."},
    [PERK_SURE_FOOT] = {"sure_foot", "Sure foot", "Webs, ice and conveyors have no hold on you."},
    [PERK_TRIPLE_CANNON] = {"triple_cannon", "Triple cannon", "The Defender fires a fan of three."},
};
