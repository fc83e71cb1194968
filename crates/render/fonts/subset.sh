#!/bin/sh
# Rebuilds the embedded fonts from a folder that holds Noto Sans. Needs fontTools and uharfbuzz.
set -eu
source=${1:?usage: subset.sh FOLDER-WITH-NOTO-SANS}

latin=20-7E,A0-24F,250-2AF,2BB-2BC,1E00-1EFF
marks=300-30C,30F,311,323-328,32D-331
greek=384-3CE,1F00-1FFF
cyrillic=400-4FF,510-513,51A-51D,524-527
punctuation=2C6-2C7,2DC,2010-2027,2030,2032-2033,2039-203A,203C-203D,2044,2047-2049
signs=20A9,20AC,20B9,20BD,2103,2116,2122,2153-215E

for weight in Regular Bold; do
    subset=$(dirname "$0")/NotoSans-$weight-subset.ttf
    pyftsubset "$source/NotoSans-$weight.ttf" \
        --unicodes="$latin,$marks,$greek,$cyrillic,$punctuation,$signs" \
        --layout-features= --no-hinting --name-IDs=0,1,2,3,4,5,6,13,14 \
        --output-file="$subset"
    python "$(dirname "$0")/kern.py" "$source/NotoSans-$weight.ttf" "$subset"
done
