from fugo_edu._i18n import Written


def normal(view):
    return view.legal_moves()[0]


def hard(view):
    return max(view.legal_moves(), key=lambda move: [int(str(card)) for card in move.cards])


def advise(view):
    return hard(view), Written("Play high.")


def regret(view, played):
    return None if played == hard(view) else (1.0, *advise(view))
