-- Format 2 of a .guidon file, from format 1.

-- Who did it: 'gm:window', 'gm:command-line' or a player's id. NULL if that was not recorded.
ALTER TABLE entry ADD COLUMN actor TEXT;

-- A random number, which tells this entry from the one with the same id in a copy of the game that
-- has gone its own way. A program that has the file open looks for the last stamp that it saw.
ALTER TABLE entry ADD COLUMN stamp INTEGER;
UPDATE entry SET stamp = random() WHERE id = (SELECT max(id) FROM entry);

-- Each actor may have one action that waits for dice, cards or an answer. The newest has the
-- highest id.
CREATE TABLE waiting (
    id INTEGER PRIMARY KEY,
    actor TEXT NOT NULL UNIQUE,
    call TEXT NOT NULL
) STRICT;
INSERT INTO waiting SELECT id, 'gm:window', call FROM pending;
DROP TABLE pending;

-- An id may be used again. These find when each thing was made, and when that was undone, so that
-- a line meant for one holder of an id is never read by another.
CREATE INDEX making ON effect (thing, entry) WHERE key = 'kind' AND old IS NULL;
CREATE INDEX remark ON entry (amends, id) WHERE standing = 3;

-- A stat or state whose id is also a key of the program's now has the key 'own.ID'. Its old rows
-- stay, since they may be the program's, unless the program never gives that family such a fact.
CREATE TABLE clash AS
WITH
    rules (xml) AS (SELECT value FROM fact WHERE thing = 'rules' AND key = 'xml'),
    family (name) AS (
        SELECT CASE
            WHEN xml REGEXP '<rules\s[^>]*?(?<=\s)family="edna"' THEN 'edna'
            WHEN xml REGEXP '<rules\s[^>]*?(?<=\s)family="rio-grande"' THEN 'rio-grande'
            ELSE 'pack'
        END FROM rules
    ),
    taken (id, in_family) AS (VALUES
        ('temporary', NULL), ('home', NULL), ('drawn', NULL), ('last-order', NULL),
        ('arrives-roll', NULL),
        ('joined', 'pack'),
        ('broken', 'edna'),
        ('flag-down', 'rio-grande'), ('french-figures', 'rio-grande'), ('leaderless', 'rio-grande'),
        ('lost-earlier', 'rio-grande'), ('mustered', 'rio-grande'), ('reinforcing', 'rio-grande'),
        ('returned', 'rio-grande')
    )
SELECT id, name = 'pack' AND id IN ('temporary', 'home') AS moves
FROM rules, family, taken
WHERE ifnull(in_family, name) = name
  AND xml REGEXP '<(stat|state)\s[^>]*?(?<=\s)id="' || id || '"';

INSERT INTO fact SELECT thing, 'own.' || key, value FROM fact WHERE key IN (SELECT id FROM clash);
INSERT INTO effect
SELECT entry, -1 - position, thing, 'own.' || key, old, new
FROM effect WHERE key IN (SELECT id FROM clash);
DELETE FROM fact WHERE key IN (SELECT id FROM clash WHERE moves);
DELETE FROM effect WHERE key IN (SELECT id FROM clash WHERE moves);
DROP TABLE clash;
