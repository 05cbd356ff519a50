#!/bin/bash
# postgres.sh make|start|stop|remove FOLDER: Debian's PostgreSQL, on a socket in FOLDER alone.
set -euo pipefail
folder=$2
tools=$(find /usr/lib/postgresql -name pg_ctl -printf '%h\n' | sort -V | tail -1)
cd /

# It refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then runuser -u postgres -- "$@"; else "$@"; fi >/dev/null; }
control() { as_owner "$tools/pg_ctl" -D "$folder/data" -w "$@"; }

case $1 in
make)
    [ "$(id -u)" != 0 ] || chown postgres "$folder"
    as_owner "$tools/initdb" -D "$folder/data" -U limber -A trust -E UTF8 --locale=C --no-sync
    ;;
start) control -l "$folder/log" -o "-k $folder -c listen_addresses=''" start ;;
stop) control -m immediate stop ;;
remove)
    control -m immediate stop 2>/dev/null || true
    rm -r "$folder"
    ;;
esac
