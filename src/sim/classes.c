/* The table of behaviours. A row names the class that its file defines, and that class's type.
 * Files store names, so past the built-in kinds' own the order is free. */
#include "sim/bosses/boss.h"
#include "sim/gadgets/gadget.h"
#include "sim/heroes/hero.h"
#include "sim/monsters/monster.h"
#include "sim/sky/ufo.h"

#define EACH_CLASS(ROW)                                                                            \
    ROW(plain, HeroClass)                                                                          \
    ROW(charged, HeroClass)                                                                        \
    ROW(flying, HeroClass)                                                                         \
    ROW(defender, PropClass)                                                                       \
    ROW(laser, PropClass)                                                                          \
    ROW(shot, PropClass)                                                                           \
    ROW(bolt, PropClass)                                                                           \
    ROW(strike, PropClass)                                                                         \
    ROW(wreck, PropClass)                                                                          \
    ROW(wingman, PropClass)                                                                        \
    ROW(flame, PropClass)                                                                          \
    ROW(thaw, PropClass)                                                                           \
    ROW(missile, PropClass)                                                                        \
    ROW(shockwave, PropClass)                                                                      \
    ROW(explosive, PropClass)                                                                      \
    ROW(dummy, PropClass)                                                                          \
    ROW(smoke_cloud, PropClass)                                                                    \
    ROW(shell, PropClass)                                                                          \
    ROW(icicle, PropClass)                                                                         \
    ROW(blast, GadgetClass)                                                                        \
    ROW(skyfall, GadgetClass)                                                                      \
    ROW(dart, GadgetClass)                                                                         \
    ROW(arc, GadgetClass)                                                                          \
    ROW(field, GadgetClass)                                                                        \
    ROW(gun, GadgetClass)                                                                          \
    ROW(orbiter, GadgetClass)                                                                      \
    ROW(goblin, MonsterClass)                                                                      \
    ROW(ranger, MonsterClass)                                                                      \
    ROW(blob, MonsterClass)                                                                        \
    ROW(web_spider, MonsterClass)                                                                  \
    ROW(jumping_spider, MonsterClass)                                                              \
    ROW(ghost, MonsterClass)                                                                       \
    ROW(howler, MonsterClass)                                                                      \
    ROW(student, MonsterClass)                                                                     \
    ROW(zombie, MonsterClass)                                                                      \
    ROW(mugger, MonsterClass)                                                                      \
    ROW(ram, MonsterClass)                                                                         \
    ROW(mirror_crab, MonsterClass)                                                                 \
    ROW(flocker, MonsterClass)                                                                     \
    ROW(hopper, MonsterClass)                                                                      \
    ROW(skater, MonsterClass)                                                                      \
    ROW(borer, MonsterClass)                                                                       \
    ROW(wisp, MonsterClass)                                                                        \
    ROW(warden, MonsterClass)                                                                      \
    ROW(skulker, MonsterClass)                                                                     \
    ROW(angler, MonsterClass)                                                                      \
    ROW(puffball, MonsterClass)                                                                    \
    ROW(jammer, MonsterClass)                                                                      \
    ROW(burrow, MonsterClass)                                                                      \
    ROW(simple_saucer, UfoClass)                                                                   \
    ROW(fast_ship, UfoClass)                                                                       \
    ROW(super_saucer, UfoClass)                                                                    \
    ROW(abductor, UfoClass)                                                                        \
    ROW(bomber, UfoClass)                                                                          \
    ROW(carrier, UfoClass)                                                                         \
    ROW(needle, UfoClass)                                                                          \
    ROW(kite, UfoClass)                                                                            \
    ROW(snowflake, UfoClass)                                                                       \
    ROW(jelly, UfoClass)                                                                           \
    ROW(ogre_king, BossClass)                                                                      \
    ROW(harvester, BossClass)                                                                      \
    ROW(frost_colossus, BossClass)                                                                 \
    ROW(mothership, BossClass)                                                                     \
    ROW(hive_queen, BossClass)

#define DECLARE_CLASS(name, type) extern const type name##_class;
EACH_CLASS(DECLARE_CLASS)

static const EntityClass no_class = {.name = "none", .keys = ""};

/* Every type of class begins with an EntityClass. */
#define CLASS_ROW(name, type) (const EntityClass *)&name##_class,
const EntityClass *const entity_classes[] = {&no_class, EACH_CLASS(CLASS_ROW)};
const int32_t entity_class_count = COUNT_OF(entity_classes);
