// The element last tapped.
import { useEffect, useState } from "preact/hooks";
import { DetailsHeading, Facts } from "../../components/DetailsView";
import { useStaticData } from "../../components/staticData";
import { useHost } from "../../hosts/host";
import type { Messages, SeatViewState } from "../../protocol";

export function Inspector({ game, symbol }: { game: SeatViewState; symbol: string }) {
  const { t, lang } = useStaticData();
  const { ask } = useHost();
  const [about, setAbout] = useState<Messages["inspect"][1] | null>(null);
  useEffect(() => {
    let wanted = true;
    ask("inspect", { symbol }).then((reply) => wanted && setAbout(reply));
    return () => {
      wanted = false;
    };
  }, [ask, symbol, game.board.marks, lang]);

  if (!about) return null;
  return (
    <div class="fg-inspected">
      <DetailsHeading details={about.details} />
      {about.why && !game.hand.includes(about.details.symbol) && <p>{about.why.text}</p>}
      <details>
        <summary>{t("details")}</summary>
        <Facts details={about.details} />
      </details>
    </div>
  );
}
