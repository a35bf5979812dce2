// Zheng Fen: playing cards, played for points.

import { NumberField, Switches } from "../../components/fields";
import { useStaticData } from "../../components/staticData";
import type { GameModule, RulesProps, StageProps } from "../registry";
import { RevealButton, Side } from "../stage";
import { LadderView } from "./LadderView";
import { playingCards } from "./PlayingCard";
import type { Ladder, ZhengfenRules } from "./protocol";
import { Race } from "./Race";

export const zhengfen: GameModule<ZhengfenRules, Ladder> = {
  boardKind: "ladder",
  pack: playingCards,
  emblem: ["5D", "10C", "KH", "*"],
  hasTitles: false,
  wildsFollowSelection: true,
  RulesFields,
  Stage,
  ReplayBoard: ({ board, hand, handLabel }) => (
    <LadderView board={board} hand={hand} handLabel={handLabel} />
  ),
  ReplaySide: ({ review, board }) => <Race board={board} names={review.names} />,
};

function RulesFields({ rules, onChange, onType }: RulesProps<ZhengfenRules>) {
  const { t } = useStaticData();
  return (
    <>
      <NumberField
        name="target"
        label={t("target")}
        value={rules.target}
        onChange={(target) => onType({ target })}
      />
      <Switches
        names={["jokers_in_specials", "twos_in_sequences"]}
        rules={rules}
        onChange={onChange}
      />
    </>
  );
}

function Stage({ game, board, turn, children }: StageProps<Ladder>) {
  const { t } = useStaticData();
  return (
    <>
      <div class="fg-pane">
        <LadderView
          board={board}
          hand={game.hand}
          handLabel={game.seat === null ? null : t("in_hand")}
          spent={game.lastPlay?.cards}
          playKey={game.lastPlay?.number}
        >
          {game.canReveal && turn.isMine && <RevealButton game={game} />}
        </LadderView>
      </div>
      {children}
      <Side game={game}>
        <Race board={board} names={game.seats.map((seat) => seat.name)} />
      </Side>
    </>
  );
}
