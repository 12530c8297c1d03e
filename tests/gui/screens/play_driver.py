"""Works the Play tab as a player does."""


def track_rows(condition):
    groups = condition.groups.widgets.values()
    return {key: row for group in groups for key, row in group.rows.widgets.items()}


def setting_row(settings, key):
    return next(row for shape, row in settings.widgets.items() if shape[0] == key)


class Player:
    def __init__(self, user, character):
        self.user = user
        user.open(character)
        user.press("Play")
        self.tab = user.screen.play_tab

    def choose(self, action_id):
        self.user.click(self.tab.action_list.tiles[action_id])

    def set(self, key, value):
        row = setting_row(self.tab.roller.settings, key)
        if row.buttons:
            self.user.click(row.buttons[value])
        elif row.combo:
            self.user.pick(row.combo, value)
        else:
            self.type(row.field or row.box.field, value)

    def type(self, field, value):
        field.setFocus()
        field.selectAll()
        self.user.type(field, str(value), enter=True)

    def roll(self):
        self.user.click(self.tab.roller.go_button)

    def real_dice(self, *throws):
        self.user.click(self.tab.roller.type_button)
        self.answer(*throws)

    def answer(self, *throws):
        """Each is the text of a button to tap, or else what to type."""
        prompt = self.tab.roller.prompt
        for throw in throws:
            if throw in prompt.calls.widgets:
                self.user.click(prompt.calls.widgets[throw])
            else:
                self.type(prompt.field, throw)

    def follow(self, label):
        self.user.press(label, self.tab.result)

    def track(self, track_id):
        return track_rows(self.tab.condition)[track_id]

    @property
    def chance(self):
        return self.tab.roller.chance.text()

    @property
    def result(self):
        return self.tab.result.result.text()

    @property
    def status(self):
        return self.tab.status.text()
