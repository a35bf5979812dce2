// A hand of cards to pick from, and the button that sorts it.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Probe } from "../protocol";
import { usePack } from "./Card";
import { Button } from "./controls";
import { type Selection, type Slot, slotsOf } from "./selection";
import { useStaticData } from "./staticData";

export type SortBy = "rank" | "number";

interface HandRowProps {
  /** From weakest to strongest. */
  hand: string[];
  sortBy: SortBy;
  selection: Selection;
  /** Null when nothing may be given away about which cards can be played. */
  usable: string[] | null;
  probe: Probe | null;
  received?: string[];
  onToggle: (slot: Slot) => void;
}

export function HandRow(props: HandRowProps) {
  const { hand, selection, usable, probe } = props;
  const staticData = useStaticData();
  const pack = usePack();
  const [cursor, setCursor] = useState(0);
  const slots = slotsOf(hand);
  const place = ({ card }: Slot) => pack.placeInOtherOrder(staticData, card);
  if (props.sortBy === "number") slots.sort((a, b) => place(a) - place(b));
  const tabStop = Math.min(cursor, slots.length - 1);
  const fitting = selection.size > 0 ? (probe?.options?.extend ?? []) : [];

  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const last = slots.length - 1;
    const targets = { ArrowLeft: tabStop - 1, ArrowRight: tabStop + 1, Home: 0, End: last };
    if (!(event.key in targets)) return;
    event.preventDefault();
    const target = event.currentTarget.children[targets[event.key as keyof typeof targets]];
    (target as HTMLElement | undefined)?.focus();
  }

  return (
    <div class="fg-hand" role="toolbar" aria-label={staticData.t("hand")} onKeyDown={moveFocus}>
      {slots.map((slot, index) => {
        const card = selection.get(slot.slot) ?? slot.card;
        const unusable = usable !== null && !usable.includes(slot.card);
        return (
          <button
            key={slot.slot}
            type="button"
            class="fg-card"
            data-card={slot.card}
            data-unusable={unusable}
            data-fits={!selection.has(slot.slot) && fitting.includes(slot.card)}
            data-home={index === tabStop ? "" : undefined}
            tabIndex={index === tabStop ? 0 : -1}
            aria-pressed={selection.has(slot.slot)}
            onFocus={() => setCursor(index)}
            onClick={() => props.onToggle(slot)}
          >
            <pack.Face card={card} />
            <span class="fg-unseen">
              {pack.name(staticData, card) + (unusable ? `, ${staticData.t("unusable")}` : "")}
            </span>
            {props.received?.includes(slot.card) && (
              <i class="fg-new">{staticData.t("received")}</i>
            )}
          </button>
        );
      })}
    </div>
  );
}

/** What a wild could be. They open beyond the hand, which may be off screen. */
export function Choices({ label, children }: { label: string; children: ComponentChildren }) {
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    root.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={root} class="fg-choices" role="group" aria-label={label}>
      {children}
    </div>
  );
}

export function SortButton(props: { sortBy: SortBy; onChange: (sortBy: SortBy) => void }) {
  const { t } = useStaticData();
  const { otherOrder } = usePack();
  const order = t(props.sortBy === "rank" ? "sort_rank" : otherOrder);
  return (
    <Button
      action="sort"
      look="tool"
      icon="sort"
      label={order}
      aria-label={t("sort", { order })}
      onPress={() => props.onChange(props.sortBy === "rank" ? "number" : "rank")}
    />
  );
}
