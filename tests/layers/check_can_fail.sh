#!/bin/sh
# Breaks each rule of check.sh in a tiny project, and expects to be told.
# Usage: check_can_fail.sh C_COMPILER
set -eu
compiler=$1
check=$(cd "$(dirname "$0")" && pwd)/check.sh
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Writes a line into a file of the project, and prints what the check says of it.
try() {
    rm -rf src
    mkdir -p src/base src/sim src/level src/present src/app/game "src/$(dirname "$1")"
    echo 'const char *const sim_name = "1.5 double"; /* a float */' >src/sim/code.c
    echo '#include "app/context.h"' >src/app/game/game.h
    echo "$2" >>"src/$1"
    "$compiler" -fPIC -c src/sim/code.c -o code.o
    if sh "$check" src code.o 2>&1; then
        echo passed
    fi
}

expect() {
    said=$(try "$1" "$2")
    if [ "$said" != "$3" ]; then
        echo "'$2' in $1 gave '$said', not '$3'" >&2
        exit 1
    fi
}

forbid() {
    expect "$1/a.h" "#include $2" "src/$1/a.h:1: $1 may not include $(echo "$2" | tr -d '"<>')"
}

expect present/a.h '#include <SDL.h>' passed
expect level/a.h '#include "sim/world.h"' passed
forbid sim '<SDL.h>'
forbid sim '<stdio.h>'
forbid sim '<math.h>'
forbid sim '"base/file.h"'
forbid sim '"sim/../run/run.h"'
forbid level '<SDL2/SDL.h>'
forbid base '<sim/ids.h>'
forbid present '"sim/world.h"'
forbid unlisted '<stdio.h>'
expect base/platform/a.c '#include <unistd.h>' passed
expect base/platform/a.c 'char *home = getenv("HOME");' passed
for header in unistd.h time.h signal.h sys/stat.h; do
    expect base/a.c "#include <$header>" "src/base/a.c:1: only base/platform may include $header"
done
expect level/a.c 'int gone = file_remove("a");' passed
expect level/a.c 'int gone = remove("a");' 'src/level/a.c:1: only base/platform may call remove'
expect sim/scene.h '#include "sim/world.h"' 'src/sim/scene.h:1: present would see sim/world.h'
expect app/screens/a.c '#include "app/game/game.h"' passed
expect app/game/a.c '#include "app/screens/a.h"' 'app/game may not reach app/screens/a.h'
expect app/context.h '#include "app/next.h"' 'app/game may not reach app/next.h'
expect app/ui/a.c '#include "app/flow.h"' 'app/ui may not reach app/flow.h'
expect app/screens/a.c '#include "app/router.h"' 'app/screens may not reach app/router.h'
expect sim/a.h 'double speed(void);' 'src/sim/a.h: sim may not use floating point'
expect sim/a.h '#define HALF(x) ((x) * 0.5)' 'src/sim/a.h: sim may not use floating point'
expect sim/code.c 'int counter;' 'sim may not have the variable counter'
expect sim/code.c 'int limit = 3;' 'sim may not have the variable limit'
expect sim/code.c 'int rand(void); int roll(void) { return rand(); }' 'sim may not call rand'
expect level/a.h "$(printf '} Spot;\n} Spot;')" 'two types are called Spot'
