/* Every ordinary form of one small roster reads the same. */
#include "cell.h"
#include "rosters.h"

#define UNITS "North/Légère, 1re:1203\nNorth/12\" Guns:40\nSouth/Jäger & Co:7\n"
#define TABBED                                                                                     \
    "Name\tBrigade\tMen\nLégère, 1re\tNorth\t1203\n12\" Guns\tNorth\t40\nJäger & Co\tSouth\t7\n"

static GBytes *encoded(const char *text, const char *encoding)
{
    gsize size = 0;
    char *data = g_convert(text, -1, encoding, "UTF-8", NULL, &size, NULL);
    g_assert_nonnull(data);
    return g_bytes_new_take(data, size);
}

static void test_text_forms(void)
{
    static const char *const forms[] = {
        TABBED,
        "Name;Brigade;Size\n;;(men)\n\"Légère,\r\n1re\";North;1203\n12\" Guns;North;40\nJäger & "
        "Co;South;7\n",
        "Name,Brigade,Men\r\n\"Légère, 1re\",North,\"1,203\"\r\n\"12\"\" Guns\",North,40\r\nJäger "
        "& Co,South,7",
        "\xEF\xBB\xBFNAME;BRIGADE;STRENGTH\rLégère, 1re;North;1.203\r12\" Guns;North;40,0\rJäger & "
        "Co;South;7\r",
        "sep=|\nUnit|Command|Figures\nLégère, 1re|North|1\u00a0203\n12\" Guns|north.|4E1\nJäger & "
        "Co|South|７\n",
        "Order of battle,,\nSaved,2020,\n,,\nNo. of figures, Unit name , Brigade\n\n1203, "
        "\"Légère, 1re\", North\n  \n40,12\" Guns,North\n7,Ja\u0308ger & "
        "Co,South\n,,\n1250,Total,\n",
        "Regiment;Brigade;Enrolled;Colour;\nLégère, 1re;North;1203;blue;\n12\" "
        "Guns;North;40;;\nRegiment;Brigade;Enrolled;Colour;\nJäger & Co;South;7;green;\n;;1250;;\n",
        "Brigade;Unité;Effectif\nNorth;;\n;Légère, 1re;1203\n;12\" Guns;40\nSouth;;\n;Jäger & "
        "Co;7\n",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(forms); i++)
        assert_units(text_bytes(forms[i]), UNITS);
}

static void test_encodings(void)
{
    static const char *const encodings[] = {"UTF-16", "UTF-32", "WINDOWS-1252"};
    static const char *const names[][2] = {
        {"Śląski pułk", "WINDOWS-1250"}, {"Преображенский полк", "WINDOWS-1251"},
        {"Гусары", "WINDOWS-1251"},      {"Cazadores de España", "UTF-8"},
        {"Großherzog", "UTF-8"},         {"第一歩兵連隊のサムライ", "CP932"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++)
        assert_units(encoded(TABBED, encodings[i]), UNITS);
    for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *text = g_strdup_printf("name,figures\n%s,4\n", names[i][0]);
        g_autofree char *units = g_strdup_printf("/%s:4\n", names[i][0]);
        assert_units(encoded(text, names[i][1]), units);
    }
}

static void test_a_named_encoding(void)
{
    /* As saved, and as named. A byte order mark overrules the name. */
    const char *const saved_in[][2] = {
        {"MACINTOSH", "MACINTOSH"}, {"UTF-16LE", "UTF-16LE"}, {"UTF-16", "MACINTOSH"}};
    for (gsize i = 0; i < G_N_ELEMENTS(saved_in); i++) {
        GdTextHints hints = {.encoding = saved_in[i][1]};
        g_autoptr(GBytes) bytes = encoded(TABBED, saved_in[i][0]);
        g_autoptr(GdRosterFile) file = gd_import_read(bytes, "army", &hints, NULL);
        g_assert_cmpstr(gd_grid_cell(file->sheets->pdata[0], 1, 0), ==, "Légère, 1re");
        g_assert_cmpuint(file->remarks->len, ==, 0);
    }
}

static void test_xlsx(void)
{
    const char *strings = "<si><t>Name</t></si><si><r><t>Légère,</t></r><r><t> "
                          "1re</t></r><rPh><t>no</t></rPh></si><si><t>North</t></si>";
    assert_units(
        xlsx_bytes(
            "<row r='3'><c r='B3' t='s'><v>0</v></c><c t='inlineStr'><is><t>Brigade</t></is></c><c "
            "r='E3' t='str'><f>A1</f><v>Men</v></c></row>"
            "<row><c r='B4' t='s'><v>1</v></c><c t='s'><v>2</v></c><c "
            "r='E4'><f>1200+3</f><v>1203</v></c></row>"
            "<row><c r='B5' t='str'><v>12&quot;_x0020_Guns</v></c><c "
            "t='s'><v>2</v></c><c/><c><v>40.000000000000007</v></c></row>"
            "<row r='9'><c r='B9' t='str'><v>Jäger &amp; Co</v></c><c "
            "t='str'><v>South</v></c><c/><c t='str'><v>7</v></c><c r='XFD9' s='1'/></row>",
            strings),
        UNITS);
    const char *head = "<row><c t='s'><v>0</v></c><c t='str'><v>Men</v></c></row>";
    g_autofree char *dated =
        g_strconcat(head, "<row><c s='1'><v>45000</v></c><c><v>2</v></c></row>", NULL);
    g_autofree char *fraction =
        g_strconcat(head, "<row r='7'><c t='s'><v>2</v></c><c><v>1.203</v></c></row>", NULL);
    assert_units(xlsx_bytes(dated, strings), "/2023-03-15:2\n");
    assert_refused(xlsx_bytes(fraction, strings), "Row 7: “1.2030”");
    assert_refused(xlsx_bytes("<row><c t='s'><v>3</v></c></row>", strings),
                   "Row 1: A cell's text is missing");
}

#define CELL(text) "<table:table-cell><text:p>" text "</text:p></table:table-cell>"
#define ROW(cells)                                                                                 \
    "<table:table-row>" cells                                                                      \
    "<table:table-cell table:number-columns-repeated='16000'/></table:table-row>"

static void test_ods(void)
{
    assert_units(
        ods_bytes("<table:table table:name='About'>" ROW(CELL(
            "Read me")) "</table:table>"
                        "<table:table table:name='Army'>" ROW(CELL("Name") CELL("Brigade")
                                                                  CELL("Men"))
                            ROW(CELL("Légère,<text:s/><text:span>1re</text:span>")
                                    CELL("North") "<table:table-cell office:value-type='float' "
                                                  "office:value='1203'><text:p>1,2 "
                                                  "k</text:p></table:table-cell>")
                                ROW("<table:table-cell><office:annotation><text:p>paint</text:p></"
                                    "office:annotation><text:p>12\" "
                                    "Guns</text:p></table:table-cell>" CELL("North") CELL("40"))
                                    ROW(CELL("Jäger &amp; Co") CELL("South") CELL(
                                        "7")) "<table:table-row "
                                              "table:number-rows-repeated='1048000'><table:table-"
                                              "cell/></table:table-row></table:table>"),
        UNITS);
    assert_units(ods_bytes("<table:table>" ROW(CELL("Name") CELL(
                     "Men")) "<table:table-row table:number-rows-repeated='2'>" CELL("Band")
                               CELL("3") "</table:table-row></table:table>"),
                 "/Band:3\n/Band:3\n");
}

static void test_battlescribe(void)
{
    const char *roster =
        "<?xml version='1.0'?><roster "
        "xmlns='http://www.battlescribe.net/schema/rosterSchema'><forces>"
        "<force name='North'><selections><selection name='Doctrine' type='upgrade' number='1'/>"
        "<selection name='Line' customName='Légère, 1re' type='unit' number='2'><selections>"
        "<selection name='Band' type='upgrade' number='3'><selections><selection name='Man' "
        "type='model' number='1200'/></selections></selection>"
        "<selection name='Officer' type='model' number='3'/></selections></selection>"
        "<selection name='12&quot; Guns' type='model' number='40'/></selections></force>"
        "<force name='South'><selections><selection name='Jäger &amp; Co' type='model' "
        "number='7'/></selections></force></forces></roster>";
    assert_units(text_bytes(roster), UNITS);
    assert_units(encoded(roster, "UTF-16"), UNITS);
    assert_units(zip_bytes("readme.txt", "hello", "Army.ros", roster, NULL), UNITS);
}

static void test_workbook_oddities(void)
{
    const char *sheet =
        "<worksheet><sheetData><row><c t='inlineStr'><is><t>Unit</t></is></c><c "
        "t='str'><v>Men</v></c>"
        "</row><row><c t='inlineStr'><v>Ash</v><is><t>Ash</t></is></c><c "
        "t='inlineStr'><is><t>12</t>"
        "</is><v>12</v></c></row><row hidden='1'><c s='1'><v>0.59375</v></c><c><v>3</v></c></row>"
        "</sheetData></worksheet>";
    GBytes *book = zip_bytes(
        "_rels/.rels",
        "<Relationships><Relationship Type='x/officeDocument' "
        "Target='a/book.xml'/></Relationships>",
        "a/book.xml", "<workbook><sheets><sheet name='Army' id='1'/></sheets></workbook>",
        "a/_rels/book.xml.rels",
        "<Relationships><Relationship Id='1' Type='x/worksheet' Target='../my%20sheet.xml'/>"
        "<Relationship Id='2' Type='x/sharedStrings' Target='absent.xml'/>"
        "<Relationship Id='3' Type='x/styles' Target='styles.xml'/></Relationships>",
        "a/styles.xml", "<styleSheet><cellXfs><xf/><xf numFmtId='20'/></cellXfs></styleSheet>",
        "my sheet.xml", sheet, NULL);
    g_autoptr(GdRosterFile) file = gd_import_read(book, "army", NULL, NULL);
    test_assert_contains(file->remarks->pdata[0], "1 hidden row");
    assert_units(book, "/Ash:12\n/14:15:3\n");

    assert_units(
        zip_bytes(
            "content.xml",
            "<document><style name='h'><table-properties display='false'/></style><spreadsheet>"
            "<table name='Old' style-name='h'><table-row><table-cell><p>Name</p></table-cell>"
            "</table-row><table-row><table-cell><p>Gone</p></table-cell></table-row></table>"
            "<table name='New'><table-row><table-cell><p>Name</p></table-cell></table-row>"
            "<table-row><table-cell><p>Ash</p></table-cell></table-row></table>"
            "</spreadsheet></document>",
            NULL),
        "/Ash:-1\n");
    assert_refused(zip_bytes("content.xml", "\x8f\x12", "META-INF/manifest.xml",
                             "<manifest><file-entry><encryption-data/></file-entry></manifest>",
                             NULL),
                   "has a password");
}

static void test_bad_files(void)
{
    static const char *const cases[][2] = {
        {"", "empty"},
        {"name,figures\n", "no units"},
        {"colour,weight\nred,3\n", "No column has the units' names"},
        {"name,figures\nA,1\n\nB,many\n", "Row 4: “many” under “figures”"},
        {"name,figures\r\nA,1\r\n\r\nB,-2\r\n", "Row 4: “-2”"},
        {"name,figures\nA,2.5\n", "Row 2: “2.5”"},
        {"name,figures\nA,99999999999\n", "Row 2"},
        {"name,figures\nA,1,203\n", "Row 2: There are more cells than headings"},
        {"name,figures\nA,1\n,5\n", "Row 3: The unit has no name"},
        {"name,figures\nA,1\n\"B,2\nC,3\n", "Row 3: A quotation mark is not closed"},
        {"name,figures\n\"A,1\n\"B\",2\n", "Row 2: A quotation mark is not closed"},
        {"name,figures\néééé,1\nb\xE9,2\n", "Line 3 is not in UTF-8"},
        {"{\"roster\": {\n\"forces\": [}}", "Line 2: The JSON is broken"},
        {"{\"shopping\": []}", "no roster as New Recruit"},
        {"Ash [5] Q4+ D4+ | 50pts |\nSword\n\nElm [x] Q4+ D4+ | 50pts |\n",
         "Line 4: This is not a unit"},
        {"<unit>\n<entity type='Biped'/></unit>", "Line 2: The unit has no name"},
        {"First Brigade\n  Ash, 4 figures\n  Elm, 9999999 figures\n",
         "Line 3: This is over the limit"},
        {"Dear Bob,\nthanks for the game. We had 3 good turns.\nSee you\n", "No column has"},
        {"%PDF-1.4", "no roster"},
        {"\x89PNG\r\n\x1a\n\1\2\3\4", "no roster"},
        {"\xD0\xCF\x11\xE0\xA1\xB1", "Save it as .xlsx"},
        {"PK\3\4 cut off", "ZIP is damaged"},
        {"<?xml version='1.0'?><catalogue/>", "<catalogue>"},
        {"<roster><forces>\n<force>", "Line 2: The XML is broken"},
        {"<roster><selection name='A' type='model' number='-1'/></roster>",
         "“A” cannot have -1 models"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(text_bytes(cases[i][0]), cases[i][1]);
    assert_refused(zip_bytes("a.txt", "hello", NULL), "no workbook or roster");
}

static void test_guards(void)
{
    static const char *const guarded[] = {"=1+1", "-Smith", "+44",     "@home", "007",
                                          "1/7",  "1e5",    "May 5",   "TRUE",  " a",
                                          "b ",   "'=1",    "e\u0301", "\tx"};
    static const char *const plain[] = {"1st Maine", "'t Hooft", "A1", "Łódź", "March", "O'Neill"};
    for (gsize i = 0; i < G_N_ELEMENTS(guarded) + G_N_ELEMENTS(plain); i++) {
        gboolean needs = i < G_N_ELEMENTS(guarded);
        const char *name = needs ? guarded[i] : plain[i - G_N_ELEMENTS(guarded)];
        g_autofree char *cell = gd_cell_guard(name), *back = gd_cell_read(cell);
        g_assert_cmpstr(cell + needs, ==, name);
        g_assert_cmpstr(back, ==, name);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/rosters/text-forms", test_text_forms);
    test_add("/rosters/encodings", test_encodings);
    test_add("/rosters/a-named-encoding", test_a_named_encoding);
    test_add("/rosters/xlsx", test_xlsx);
    test_add("/rosters/ods", test_ods);
    test_add("/rosters/workbook-oddities", test_workbook_oddities);
    test_add("/rosters/battlescribe", test_battlescribe);
    test_add("/rosters/bad-files", test_bad_files);
    test_add("/rosters/guards", test_guards);
    return g_test_run();
}
