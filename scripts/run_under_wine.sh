#!/usr/bin/env bash
# Run the commands on a Windows Python under Wine, installed in a folder with accents in its name.
# A second run in the same WORK folder reuses the Python and Wine's prefix.
#
# Usage: scripts/run_under_wine.sh WORK
# Needs the project's virtual environment with the models set up, micromamba, curl, and Debian's
# wine, wine64 and binutils.
set -euo pipefail
project=$(realpath "$(dirname "$0")/..")
cache=$(python -c "from feedback_engine.storage import cache_folder; print(cache_folder())")
mkdir -p "$1" && cd "$1"
work=$PWD home=$PWD/Élève
export LC_ALL=C.UTF-8 UV_PYTHON_DOWNLOADS=never WINEPREFIX=$work/prefix WINEDEBUG=-all
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe=;ucrtbase=n,b' # NumPy needs the real C runtime

install() {
    [ -d "$home/python" ] || micromamba create --quiet --yes --platform win-64 \
        --prefix "$home/python" --override-channels --channel conda-forge python=3.11
    rm -rf source && mkdir -p source "$home/cache"
    git -C "$project" ls-files -z | tar -c -C "$project" --null -T - | tar -x -C source
    cp -auH "$cache/models" "$home/cache"
    # With no compiler, as on a teacher's laptop.
    CC=false python -m uv pip install --quiet --python-platform windows --python-version 3.11 \
        --target "$home/python/Lib/site-packages" --reinstall-package feedback-engine ./source
}

start_wine() {
    # Started apart, since Wine's services outlive a command and would hold its pipes open.
    mkdir -p prefix && wineserver --persistent
    trap 'wineserver --kill' EXIT
    { wineboot --init && wine winecfg -v win10; } </dev/null >wine.log 2>&1
    # Wheels built with Rust take their random numbers from a library that Wine 8 lacks.
    printf '%s\n' 'LIBRARY bcryptprimitives.dll' EXPORTS \
        'ProcessPrng = advapi32.SystemFunction036' >random.def
    ld -m i386pep --shared -e 0 random.def -o prefix/drive_c/windows/system32/bcryptprimitives.dll
}

engine() {
    HF_HUB_OFFLINE=1 FEEDBACK_ENGINE_CACHE="Z:$home/cache" \
        timeout 900 wine "$home/python/python.exe" -m feedback_engine_cli "$@" </dev/null 2>&1 | cat
}

install
start_wine
cd "$work/source" && mv examples 'Élève 班级' && cd 'Élève 班级'
cp essay.txt café.txt
engine check café.txt | tee check.log
grep -q "not a fish" check.log
engine check class --jobs 2 --format html --output pages
engine ontology lint genetics/genetics.ttl
engine train "Z:$work/source/tests/essays/marked.csv" --output grader.json
engine serve --port 0 >serve.log &
for _ in $(seq 300); do
    address=$(grep -om1 'http://127[0-9.:]*' serve.log) && break
    sleep 1
done
curl --fail --silent --show-error --noproxy '*' --max-time 600 "$address/v1/check" \
    --json '{"text": "A dolphin is a fish."}' | grep -o contradicts-knowledge

# Java cannot run from a folder that the code page cannot spell, and the command must say so.
ln -sfn "$home" "$work/班级" && home=$work/班级
{ engine check café.txt || true; } | grep "a folder with a plain name"
echo "Every command ran."
