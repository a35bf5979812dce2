// The bar above a set that has taken the place of a screen: the way back, its title and its buttons.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";

interface SetBarProps {
  title: string;
  /** Those that are not text are left out. */
  facts?: (string | false | null)[];
  onBack: () => void;
  children: ComponentChildren;
}

export function SetBar({ title, facts = [], onBack, children }: SetBarProps) {
  const { t } = useStaticData();
  const bar = useRef<HTMLDivElement>(null);
  // The button that led here may have been far down the page.
  useLayoutEffect(() => {
    if ((bar.current?.getBoundingClientRect().top ?? 0) < 0) bar.current?.scrollIntoView();
  }, []);
  return (
    <div ref={bar} class="fg-set-top">
      <Button action="back" icon="previous" label={t("desk_back")} onPress={onBack} />
      <h2>
        <bdi>{title}</bdi> <small>{facts.filter(Boolean).join(" · ")}</small>
      </h2>
      {children}
    </div>
  );
}
