// The card that holds every screen before a game. It needs no labels, so it can come first.
import type { ComponentChildren } from "preact";

const TILES = [
  [32, "Ge", "metalloid"],
  [7, "N", "other_nonmetal"],
  [16, "S", "other_nonmetal"],
  [8, "O", "other_nonmetal"],
] as const; // they spell genso, "element"

interface WelcomeProps {
  language: ComponentChildren;
  children: ComponentChildren;
}

export function Welcome({ language, children }: WelcomeProps) {
  return (
    <div class="fg-welcome">
      <div class="fg-welcome-sky fg-nova">
        <div class="fg-tiles" aria-hidden="true">
          {TILES.map(([number, symbol, category], index) => (
            <b key={symbol} data-color={category} style={`--place:${index - 1.5}`}>
              <i>{number}</i>
              {symbol}
            </b>
          ))}
        </div>
        {language}
      </div>
      <div class="fg-welcome-body">{children}</div>
    </div>
  );
}

export function Dots() {
  return (
    <span class="fg-dots" aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}
