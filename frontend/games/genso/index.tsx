// Genso: element cards, played on the periodic table.
import { BoardView } from "../../components/BoardView";
import { elementCards } from "../../components/Card";
import { Labelled, Select, Switches } from "../../components/fields";
import { MarkLegend } from "../../components/Legend";
import { useStaticData } from "../../components/staticData";
import type { Board } from "../../protocol";
import type { GameModule, RulesProps } from "../registry";
import { HeldKey } from "../stage";
import { Stage } from "./Stage";

const DECKS = ["official", "extended", "main_group", "first_20"] as const;
const RANKINGS = [
  "position",
  "number",
  "electronegativity",
  "ionization_energy",
  "covalent_radius",
  "melting_point",
] as const;

interface GensoRules {
  deck: (typeof DECKS)[number];
  combinations: boolean;
  supernova: boolean;
  exchange: boolean;
  rank_by: (typeof RANKINGS)[number];
}

export const genso: GameModule<GensoRules, Board> = {
  boardKind: "table",
  pack: elementCards,
  emblem: ["Ge", "N", "S", "O"], // they spell the game's name
  hasTitles: true,
  wildsFollowSelection: false,
  RulesFields,
  Stage,
  ReplayBoard: ({ review, board, hand, handLabel }) => (
    <>
      <BoardView
        board={board}
        withFBlock={false}
        colorBy="category"
        selected={review.nextCards}
        inHand={hand}
        onTap={() => {}}
      />
      <MarkLegend marks={board.marks}>
        <HeldKey label={handLabel} />
      </MarkLegend>
    </>
  ),
};

function RulesFields({ rules, onChange }: RulesProps<GensoRules>) {
  const { t } = useStaticData();
  return (
    <>
      <Labelled label={t("deck")}>
        <Select
          name="deck"
          label={t("deck")}
          value={rules.deck}
          options={DECKS.map((deck) => [deck, t(`deck_${deck}`)])}
          onChange={(deck) => onChange({ deck })}
        />
      </Labelled>
      <Labelled label={t("rank_by")}>
        <Select
          name="rank_by"
          label={t("rank_by")}
          value={rules.rank_by}
          options={RANKINGS.map((ranking) => [ranking, t(`rank_by_${ranking}`)])}
          onChange={(rank_by) => onChange({ rank_by })}
        />
      </Labelled>
      <Switches
        names={["combinations", "supernova", "exchange"]}
        rules={rules}
        onChange={onChange}
      />
    </>
  );
}
