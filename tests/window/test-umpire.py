"""The umpire's page: objectives and the score, events, tables and couriers."""
from guidon import cli, launch, main, new_game, path, show


def score(game):
    return {side['id']: side['score'] for side in show(game)['sides']}


def test_an_empty_page_is_filled():
    game = new_game('sound-of-the-guns')
    window = launch(game)
    window.keys('alt+5')
    window.wait_for_text('Add the bridge', 'Objectives')
    window.screenshot('umpire-empty')
    window.keys('alt+o')
    window.wait_for_dialog('Add an Objective')
    window.type('The <Bridge>\t5')
    window.screenshot('umpire-add-objective')
    window.keys('Return')
    window.press('Grey army: The <Bridge>', 'Objectives')
    window.wait_for_text('5 for objectives held', 'Score')
    window.press('Award a Point: Blue army', 'Score')
    window.wait_for_text('1 awarded', 'Score')
    assert score(game) == {'blue': 1, 'grey': 5}

    window.keys('alt+t')
    window.wait_for_dialog('Add a Table')
    window.type('Weather\t1-6 Drizzle\n6 Hail')
    window.keys('ctrl+Return')
    window.wait_for_text('would give both', 'Add a Table')
    window.screenshot('umpire-table')
    window.keys(*['BackSpace'] * 7, 'ctrl+Return')
    window.press('Roll D6: Weather', 'Tables')
    window.wait_for_text('Drizzle', 'Tables')

    window.keys('alt+e')
    window.wait_for_dialog('Schedule an Event')
    window.type('The dam bursts\t2')
    window.screenshot('umpire-schedule')
    window.keys('Return')
    window.wait_for_text('The dam bursts', 'Events')
    window.assert_controls_named('Umpire')
    while show(game)['turn'] < 2:
        cli('do', game, 'next', '--force')
    window.keys('alt+1')
    window.wait_for_text('Event: The dam bursts', 'Orders')
    window.screenshot('umpire-due')


def busy_game():
    game = new_game('sound-of-the-guns')
    cli('do', game, 'batch', '''actions=
        add-objective "name=The Crossroads" points=5
        add-objective "name=Windmill Hill" points=2 scored=turn
        add-objective "name=Burn the depot" points=4 for=grey
        claim objective=the-crossroads side=blue; claim objective=windmill-hill side=grey
        scoring per-figure=1; clock start=06:30 last-turn=6; set unit=g1 figures=17
        add-table name=Weather "rows=2-4 Heavy rain: no fire beyond 6 inches; 5+ Clear"
        schedule "text=The mist lifts" turn=1 for=all
        schedule "text=Dust on the north road" turn=4 phase=fire units=g5 for=grey
        schedule "text=Look at the sky" turn=1 every=2 table=weather for=all
        send "text=Fall back on the ridge" "to=Blue left" "from=Blue right" delay=2''')
    return game


def test_a_courier_is_held_and_time_is_called():
    game = busy_game()
    window = launch(game)
    window.keys('alt+5')
    window.wait_for_text('Turn 1 of 6', 'Umpire')
    window.screenshot('umpire')

    # The focus stays on a button that is made anew.
    window.keys(*['Tab'] * 4, 'space')
    window.wait_for_text('-1 awarded', 'Score')
    window.keys('space')
    window.wait_for_text('-2 awarded', 'Score')

    window.press('Hold Up: Fall back on the ridge', 'Couriers')
    window.wait_for_text('Held up', 'Couriers')
    window.press('Deliver Now: Fall back on the ridge', 'Couriers')
    window.wait_for_text('hand it over', 'Couriers')
    assert 'Fall back' in cli('log', game, '--as', 'Blue left')

    window.keys('alt+i')
    window.wait_for_dialog('Call Time')
    window.wait_for_text('Blue army', 'Call Time')
    window.screenshot('umpire-call-time')
    window.keys('Return')
    window.wait_for_text('The battle is over.', 'Umpire')
    assert show(game)['winner'] == 'blue'


def test_a_draft_is_given_objectives():
    scenario = cli('save-scenario', busy_game()).strip()
    cli('draft', path('draft.guidon'), '--scenario', scenario)
    window = launch(path('draft.guidon'), ADW_DEBUG_COLOR_SCHEME='prefer-dark')
    window.keys('alt+5')
    window.wait_for_text('Before the battle', 'Umpire')
    window.press('Remove: The mist lifts', 'Events')
    window.wait_for_no_text('The mist lifts', 'Events')
    window.press('Blue army: The Crossroads', 'Objectives')
    window.wait(lambda: show(path('draft.guidon'))['objectives'][0].get('side') == 'blue',
                'the claim')
    window.screenshot('umpire-draft-dark')


main()
