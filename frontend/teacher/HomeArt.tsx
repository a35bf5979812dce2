// A small picture for each kind of thing that a class can do.
const INK = "#171a33";

const tile = (x: number, y: number, color: string, symbol = "") => (
  <g data-color={color} transform={`translate(${x} ${y})`}>
    <rect width="21" height="21" rx="4" fill="var(--tint)" />
    <text x="10.5" y="15" fill={INK}>
      {symbol}
    </text>
  </g>
);

const card = (turn: number, color: string, symbol: string) => (
  <g data-color={color} transform={`rotate(${turn} 24 62)`}>
    <rect x="13" y="8" width="22" height="31" rx="3" fill="#fffefb" stroke="#7d82a8" />
    <path d="M13.5 16v-5q0-2.5 2.5-2.5h16q2.5 0 2.5 2.5v5z" fill="var(--tint)" />
    <text x="24" y="31" fill={INK}>
      {symbol}
    </text>
  </g>
);

const ART = {
  lesson: () => (
    <>
      <path
        d="M15 36l-4 10M33 36l4 10"
        stroke="#7d82a8"
        stroke-width="2.5"
        stroke-linecap="round"
      />
      <rect x="2" y="3" width="44" height="34" rx="4" fill="var(--tint)" data-color="noble_gas" />
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path d="M9 29l10-4 10-2 10-6" stroke="#fff" stroke-width="2" stroke-dasharray="3 4" />
        <path d="M9 29l10-12 10 4 10-11" stroke={INK} stroke-width="2" />
        <path d="M9 29h0M19 17h0M29 21h0M39 10h0" stroke={INK} stroke-width="5.5" />
      </g>
    </>
  ),
  drill: () => (
    <>
      {tile(2, 2, "alkali_metal", "Li")}
      {tile(25, 2, "alkaline_earth_metal", "Be")}
      {tile(2, 25, "alkali_metal", "Na")}
      <rect
        x="26"
        y="26"
        width="19"
        height="19"
        rx="4"
        fill="none"
        stroke="var(--accent)"
        stroke-width="2"
        stroke-dasharray="4 2.5"
      />
      <text x="35.5" y="40" fill="var(--accent)">
        ?
      </text>
    </>
  ),
  topic: () => (
    <>
      <circle cx="24" cy="24" r="22" fill="var(--tint)" data-color="halogen" />
      <g fill="none" stroke={INK} stroke-opacity="0.55">
        <circle cx="24" cy="24" r="10" />
        <circle cx="24" cy="24" r="17" />
      </g>
      <circle cx="24" cy="24" r="4.5" fill="#d23f31" />
      <path
        d="M14 24h0M34 24h0M24 7h0M12 36h0M36 36h0"
        stroke={INK}
        stroke-width="5"
        stroke-linecap="round"
      />
    </>
  ),
  own: () => (
    <>
      <rect x="6" y="3" width="32" height="42" rx="4" fill="var(--tint)" data-color="hydrogen" />
      <path d="M12 13h20M12 21h16M12 29h10" stroke={INK} stroke-width="2" stroke-linecap="round" />
      <path
        d="M25 41l2-8 14-15 6 6-14 15z"
        fill="#ffb3a3"
        stroke={INK}
        stroke-width="1.5"
        stroke-linejoin="round"
      />
    </>
  ),
  game: () => (
    <>
      {card(-13, "noble_gas", "")}
      {card(0, "other_nonmetal", "")}
      {card(13, "halogen", "F")}
    </>
  ),
};

export type ArtName = keyof typeof ART;

export function HomeArt({ name }: { name: ArtName }) {
  return (
    <svg class="fg-home-art" viewBox="0 0 48 48" aria-hidden="true">
      {ART[name]()}
    </svg>
  );
}
