#!/bin/sh
# Rebuilds the embedded fonts from a folder that holds Noto Sans. Needs fontTools.
set -eu
source=${1:?usage: subset.sh FOLDER-WITH-NOTO-SANS}

latin=20-7E,A0-24F,250-2AF,2BB-2BC,1E00-1EFF
marks=300-30C,30F,311,323-328,32D-331
greek=384-3CE,1F00-1FFF
cyrillic=400-4FF,510-513,51A-51D,524-527
punctuation=2010-2015,2018-201E,2020-2022,2026,2039-203A,20AC,2116,2122,2212

for weight in Regular Bold; do
    pyftsubset "$source/NotoSans-$weight.ttf" \
        --unicodes="$latin,$marks,$greek,$cyrillic,$punctuation" \
        --layout-features= --no-hinting --name-IDs=0,1,2,3,4,5,6,13,14 \
        --output-file="$(dirname "$0")/NotoSans-$weight-subset.ttf"
done
