// Calls a student back to their table, when it is their turn and they have scrolled away from it.
import { useEffect, useState } from "preact/hooks";
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";

export function TurnCall({ block }: { block: string }) {
  const { t } = useStaticData();
  const [isInView, setInView] = useState(true);
  const table = () => document.querySelector(`[data-block="${CSS.escape(block)}"]`) as Element;
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setInView(entries.at(-1)?.isIntersecting ?? true),
      { rootMargin: "-40% 0px" }, // only the middle of the screen counts
    );
    observer.observe(table());
    return () => observer.disconnect();
  }, [block]);
  if (isInView) return null;
  return (
    <Button
      action="to-table"
      class="fg-button fg-turn-call"
      label={t("room_to_table")}
      onPress={() => table().scrollIntoView()}
    />
  );
}
