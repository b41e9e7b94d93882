-- Format 1 of a .guidon file. A later format is a new file here that migrates from the one before.

-- The state as it stands now. A thing exists while it has the key 'kind'.
CREATE TABLE fact (
    thing TEXT NOT NULL,
    key TEXT NOT NULL,
    value ANY NOT NULL,
    PRIMARY KEY (thing, key)
) STRICT, WITHOUT ROWID;

-- The journal. Rows are added and their standing changes; none is ever deleted.
CREATE TABLE entry (
    id INTEGER PRIMARY KEY,
    standing INTEGER NOT NULL, -- 0 in force, 1 undone, 2 undone for good, 3 an undo or a redo
    battle INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    phase TEXT,
    call TEXT NOT NULL,
    amends INTEGER REFERENCES entry
) STRICT;

-- What each entry changed. NULL means absent.
CREATE TABLE effect (
    entry INTEGER NOT NULL REFERENCES entry,
    position INTEGER NOT NULL,
    thing TEXT NOT NULL,
    key TEXT NOT NULL,
    old ANY,
    new ANY,
    PRIMARY KEY (entry, position)
) STRICT, WITHOUT ROWID;

-- What each entry says: English formats and their arguments, translated when shown.
CREATE TABLE line (
    entry INTEGER NOT NULL REFERENCES entry,
    position INTEGER NOT NULL,
    kind TEXT NOT NULL,
    audience TEXT, -- NULL for everyone
    text TEXT NOT NULL,
    sides INTEGER,
    faces TEXT,
    PRIMARY KEY (entry, position)
) STRICT, WITHOUT ROWID;

-- An action that waits for dice, cards or an answer.
CREATE TABLE pending (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    call TEXT NOT NULL
) STRICT;

-- For people with an SQL prompt. Guidon does not read it.
CREATE VIEW unit AS
SELECT thing AS id,
       max(iif(key = 'number', value, NULL)) AS number,
       max(iif(key = 'name', value, NULL)) AS name,
       max(iif(key = 'type', value, NULL)) AS type,
       max(iif(key = 'parent', value, NULL)) AS parent,
       max(iif(key = 'men', value, NULL)) AS rank_and_file
FROM fact
GROUP BY thing
HAVING max(key = 'kind' AND value = 'unit');
