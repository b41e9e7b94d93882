/* One small file for each way in which people and programs write a list. */
#include "rosters.h"

typedef struct {
    const char *text, *units;
} Case;

static void assert_cases(const Case *cases, gsize count)
{
    for (gsize i = 0; i < count; i++) {
        g_autoptr(GString) windows = g_string_new("\xEF\xBB\xBF");
        g_string_append(windows, cases[i].text);
        g_string_replace(windows, "\n", "\r\n", 0);
        assert_units(text_bytes(cases[i].text), cases[i].units);
        assert_units(text_bytes(windows->str), cases[i].units);
    }
}

static void test_outlines(void)
{
    static const Case cases[] = {
        {"Guards, 24\nRifles, 12\n", "/Guards:24\n/Rifles:12\n"},
        {"Guards 24\nRegiment 12 1,800\n", "/Guards:24\n/Regiment 12:1800\n"},
        {"Left:\nGuards, 24\nRifles 12\nLancers, 8, veteran\n\nRight:\nScots (20)\nGuns x3\n",
         "Left/Guards:24\nLeft/Rifles:12\nLeft/Lancers:8\nRight/Scots:20\nRight/Guns:3\n"},
        {"Oak\n\t5th Ohio\t400\n\t6th Ohio\t1,200\nElm\n\t7th Iowa - 350 men - veteran\n"
         "\t8th Iowa .... 300\nTotal 2,250\n",
         "Oak/5th Ohio:400\nOak/6th Ohio:1200\nElm/7th Iowa:350\nElm/8th Iowa:300\n"},
        {"Iron Brigade, 12 figures\nIrish Brigade\nTexas Brigade, 10 figures\n",
         "/Iron Brigade:12\n/Irish Brigade:-1\n/Texas Brigade:10\n"},
        {"My Saxons\n\nWarlord, 1 figure, 50 pts\nArchers [8]\n  bows, light armour\nThegns "
         "(10+2)\n",
         "/Warlord:1\n/Archers:8\n/Thegns:12\n"},
        /* After Nafziger. */
        {"          Army of the Vale\n        Battle of Oakford\n          5 July 1809\n\n"
         "Commanding General: Duke of Oak\nChief of Staff: Maréchal Orme\n\n"
         "1st Division: Général de division Frêne\n  Brigade: Colonel de la Haie\n"
         "    1/,2/24th Légère Regiment (2/1,500)\n    4/6th Line Regiment (1)(540)\n"
         "    8th Line Regiment (2)\n  Artillery:\n    Foot Battery (6-6pdrs & 2-5.5\" howitzers)\n"
         "\nSources: none\n",
         "Army of the Vale › 1st Division › Brigade de la Haie/1/,2/24th Légère Regiment:1500\n"
         "Army of the Vale › 1st Division › Brigade de la Haie/4/6th Line Regiment:540\n"
         "Army of the Vale › 1st Division › Brigade de la Haie/8th Line Regiment (2):-1\n"
         "Army of the Vale › 1st Division › Artillery/Foot Battery:-1\n"},
        /* Wikipedia, as its source and as copied from the page. */
        {"== I Corps ==\nMG [[Ada Oak]] (k)\n* '''1st Brigade''': BG Elm (w), Col Yew\n"
         "** [[9th Vale Regiment|9th Vale]]: Col Fir (308)<ref>x</ref>\n",
         "I Corps › 1st Brigade/9th Vale:308\n"},
        {"Division\tBrigade\tRegiments and Others\nFirst Division\nBG Oak\n\n1st Brigade\nBG "
         "Elm\n\n"
         "9th Vale: Col Fir (410 men)[3]\n2nd Brigade\nBG Yew\n\n6th Hill: Maj Box (k)\n",
         "First Division › 1st Brigade/9th Vale:410\nFirst Division › 2nd Brigade/6th Hill:-1\n"},
        {"I Corps (Strength 1,610 men, 6 guns)\n  3rd Foot, 40 officers and 1,021 men\n"
         "  1st Bn, Rifle Brigade: 549 men\n",
         "I Corps/3rd Foot:1061\nI Corps/1st Bn, Rifle Brigade:549\n"},
        {"1ère brigade (général Orme) :\n-51e de ligne (Colonel Frêne), 1 200 hommes\n",
         "1ère brigade/51e de ligne:1200\n"},
        {"1. First Brigade\n   1. 4th Foot (24 figures)\n   b. 6th Foot - 18 figs, Col. Oak\n",
         "First Brigade/4th Foot:24\nFirst Brigade/6th Foot:18\n"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_tables(void)
{
    static const Case cases[] = {
        {"Unit,Figures\nI Corps,\nRed Brigade,\nAsh,4\nBlue Brigade,\nElm,5\nOak's Battery,\n",
         "I Corps › Red Brigade/Ash:4\nI Corps › Blue Brigade/Elm:5\n"
         "I Corps › Blue Brigade/Oak's Battery:-1\n"},
        {"Unit,Figures\nOak,\nAsh,4\nYew,\nElm,5\n", "Oak/Ash:4\nYew/Elm:5\n"},
        {"Line,Unit,Figures\n1,Red Brigade,\n2,Ash,4\n", "Red Brigade/Ash:4\n"},
        {"Unit,Figures\nOak,\nAsh,4\nRed Brigade,\nElm,5\n", "Oak/Ash:4\nRed Brigade/Elm:5\n"},
        {"Unit,Figures\nOak,\nAsh,4\n", "/Oak:-1\n/Ash:4\n"},
        {"Unit,Figures\nRed Brigade,4\nBlue Brigade,\nGrey Brigade,5\n",
         "/Red Brigade:4\n/Blue Brigade:-1\n/Grey Brigade:5\n"},
        {"Unit,Men\nRed Brigade,500\nAsh,200 men\nElm,c. 300\n",
         "Red Brigade/Ash:200\nRed Brigade/Elm:300\n"},
        {"Unit,Brigade,Men\nI Corps,,\nAsh,Red,4\nII Corps,,\nElm,Red,5\n",
         "I Corps › Red/Ash:4\nII Corps › Red/Elm:5\n"},
        {"regiment\tkilled\tpresent_for_duty\nAsh\t12\t1,040\n", "/Ash:1040\n"},
        {"Division,Brigade,Strength on 1 July\n1st,Red,1829\n1st,Blue,2017\n",
         "1st/Red:1829\n1st/Blue:2017\n"},
        {"Unit\nAsh (24+2)\nElm [8]\n", "/Ash:26\n/Elm:8\n"},
        {"Unit\nMilitia (1)\nMilitia (2)\n", "/Militia (1):-1\n/Militia (2):-1\n"},
        {"Name,Unit size,Personnel\nAsh,Company,160\n", "/Ash:160\n"},
        {"Unit,Equipment,Name,Count\nAsh,Tank,Mark II,3\nElm,Tank,Mark II,5\n", "/Ash:3\n/Elm:5\n"},
        {"Unit,Regiment,Men\n1,Ash,3\n2,Elm,5\n", "/Ash:3\n/Elm:5\n"},
        {"+------+---------+\n| Unit | Figures |\n+======+=========+\n| Ash  |       4 "
         "|\n+------+---------+\n",
         "/Ash:4\n"},
        {"## Oak\n\n| Unit | Figures |\n|-|-:|\n| **A \\| B** | 2 |\n\nSome words.\n\n## Yew\n\n"
         "| Unit | Figures |\n|---|---|\n| [Elm](http://x) | 3 |\n| **Total** | 3 |\n",
         "Oak/A | B:2\nYew/Elm:3\n"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void test_other_programs(void)
{
    static const Case cases[] = {
        {"++ Host (v3.4.1) [AOF 225pts] ++\n\nMayor [1] Q4+ D4+ | 55pts | Hero\nSword (A3)\n"
         "| Joined to:\n2x Bows [5] Q5+ D5+ | 85pts | \n5x Bow (24\", A1)\n",
         "Host/Mayor:1\nHost/Bows:5\nHost/Bows:5\n"},
        {"<unit><entity chassis='Ash' model='A-1'><pilot name='Oak' gunnery='3'/>"
         "<Force force='Company|1||Lance|2||'/></entity><entity chassis='Elm' model=''/></unit>",
         "Lance/Ash A-1:1\n/Elm:1\n"},
        {"{\"roster\": {\"forces\": [{\"selections\": [{\"selections\": [{\"type\": \"model\", "
         "\"number\": 9, \"name\": \"Man\"}], \"type\": \"unit\", \"name\": \"Ash\"}], "
         "\"name\": \"Host\"}]}}",
         "Host/Ash:9\n"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

#define PICK(type, number, name, inside)                                                           \
    "<selection type='" type "' number='" #number "' name='" name "'>" inside "</selection>"
#define PROFILE(kind, name) "<profile typeName='" kind "' name='" name "'/>"
#define COST(points) "<cost name='pts' value='" #points "'/>"
#define ROSTER(inside) "<roster>" inside "</roster>"
#define ASH(inside) ROSTER(PICK("unit", 1, "Ash", inside))

static void test_selections(void)
{
    static const Case cases[] = {
        {ASH(PICK("model", 2, "20 Levy", "")), "/Ash:40\n"},
        {ASH(PICK("upgrade", 3, "6 Slingers", COST(90))), "/Ash:18\n"},
        {ASH(PICK("model", 1, "12 pounder", "")), "/Ash:1\n"},
        {ASH(PICK("upgrade", 1, "Regiment (20)", "")), "/Ash:20\n"},
        {ASH(PICK("model", 1, "Corporal", "") PICK("upgrade", 9, "Man", PROFILE("Unit", "Man"))
                 PICK("upgrade", 9, "Rifle", PROFILE("Weapon", "Rifle"))),
         "/Ash:10\n"},
        {ASH(PROFILE("Unit", "Biker") PICK("upgrade", 3, "Biker w/ Pistol", COST(30))), "/Ash:3\n"},
        {ASH(PICK("model", 4, "Rider", "")
                 PICK("upgrade", 4, "Warhorse", PROFILE("Unit", "Warhorse"))),
         "/Ash:4\n"},
        {ASH(PROFILE("Unit", "Ash") PICK("upgrade", 2, "Gun", PROFILE("Weapon", "Gun"))),
         "/Ash:1\n"},
        {ASH(PROFILE("Unit", "Ash") COST(50) PICK("model", 2, "Drone", PROFILE("Unit", "Drone"))),
         "/Ash:3\n"},
        {ROSTER(PICK("model", 1, "Ash", PICK("model", 1, "Bow", PROFILE("Weapon", "Bow")))),
         "/Ash:1\n"},
        {ROSTER(PICK("model", 1, "Gun",
                     PROFILE("Unit", "Gun") PICK("model", 3, "Crew", PROFILE("Unit", "Crew")))),
         "/Gun:4\n"},
        {ROSTER(PICK("unit", 1, "Weather", "") PICK("model", 2, "Ash", COST(5))
                    PICK("upgrade", 1, "Boat", PROFILE("Unit", "Boat") COST(9))
                        PICK("unit", 1, "Elm", COST(7))),
         "/Ash:2\n/Boat:1\n/Elm:-1\n"},
    };
    assert_cases(cases, G_N_ELEMENTS(cases));
}

static void assert_points(const char *roster, int points, const char *remark)
{
    g_autoptr(GBytes) bytes = text_bytes(roster);
    g_autoptr(GdRosterFile) file = gd_import_read(bytes, "army", NULL, NULL);
    g_autoptr(GdImportChoices) choices = gd_import_choices_new();
    g_autoptr(GdImportPlan) plan = gd_import_plan(NULL, file, choices);
    g_assert_cmpint(plan->n_points, ==, points);
    test_assert_contains(plan->remarks->pdata[0], remark);
}

#define COSTLY PICK("unit", 1, "Ash", COST(130) PICK("model", 4, "Man", COST(120)))

static void test_points(void)
{
    assert_points(ROSTER(COST(250) COSTLY), 250, "add up");
    assert_points(ROSTER(COST(130) COSTLY), 130, "add up");
    assert_points(ROSTER(COST(300) COSTLY), 250, "own total is 300");
    assert_points("++ Host [GF 90pts] ++\n2x Ash [5] Q4+ D4+ | 45pts |\n", 90, "add up");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_add("/kinds/outlines", test_outlines);
    test_add("/kinds/tables", test_tables);
    test_add("/kinds/other-programs", test_other_programs);
    test_add("/kinds/selections", test_selections);
    test_add("/kinds/points", test_points);
    return g_test_run();
}
