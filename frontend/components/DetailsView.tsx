// An element's details: its name, atom and facts.
import type { Details } from "../protocol";
import { AtomView } from "./AtomView";
import { useStaticData } from "./staticData";

export function DetailsHeading({ details }: { details: Details }) {
  const { faceOf, colors } = useStaticData();
  const element = faceOf(details.symbol);
  if (!element) return null;
  return (
    <div class="fg-about" data-details={element.symbol}>
      <div class="fg-about-name">
        <b data-color={element.category}>
          <small>{element.number}</small>
          {element.symbol}
        </b>
        <span>
          <strong>{element.name}</strong>
          <small>{colors[`category_${element.category}`]}</small>
        </span>
      </div>
      <small>{details.place}</small>
      <p>{details.use}</p>
    </div>
  );
}

export function Facts({ details }: { details: Details }) {
  return (
    <div class="fg-facts">
      <AtomView atom={details.atom} />
      <dl>
        {details.facts.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {details.note && <small>{details.note}</small>}
    </div>
  );
}
