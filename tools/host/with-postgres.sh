#!/usr/bin/env bash
# Runs a command with INKHOP_TEST_DATABASE naming a PostgreSQL of its own, which is gone afterwards.
# It needs Debian's `postgresql` package.
set -euo pipefail
exec pg_virtualenv -t -o "fsync=${FSYNC:-on}" bash -c \
  'INKHOP_TEST_DATABASE="postgres://$PGUSER:$PGPASSWORD@127.0.0.1:$PGPORT/postgres" "$@"' - "$@"
