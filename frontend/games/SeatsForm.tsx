// The start page's form for who plays.
import { Button } from "../components/controls";
import { Select } from "../components/fields";
import { useStaticData } from "../components/staticData";
import type { Form, Player, StartPage } from "../protocol";
import { Avatar } from "./Seats";

const PLAYERS: Player[] = ["human", "easy", "normal", "hard"];

interface SeatsFormProps {
  page: StartPage;
  form: Form;
  onChange: (seats: Form["seats"]) => void;
}

export function SeatsForm({ page, form, onChange }: SeatsFormProps) {
  const { t } = useStaticData();
  const { seats } = form;
  const { fewest, most } = page.games[form.game];
  const humans = seats.filter((seat) => seat.player === "human").length;
  return (
    <fieldset class="fg-panel">
      <legend>{t("players")}</legend>
      {seats.map((seat, index) => {
        const number = index + 1;
        const isBot = seat.player !== "human";
        const person = humans === 1 ? t("you") : t("player_number", { number });
        const edit = (changes: Partial<typeof seat>) =>
          onChange(seats.with(index, { ...seat, ...changes }));
        return (
          <div key={index} class="fg-seat-form">
            <Avatar seat={index} isBot={isBot} />
            <input
              name={`name-${index}`}
              aria-label={t("seat_name", { number })}
              placeholder={isBot ? page.botNames[index] : person}
              maxLength={page.nameLimit}
              autocomplete="off"
              value={seat.name}
              onInput={(event) => edit({ name: event.currentTarget.value })}
            />
            <Select
              name={`player-${index}`}
              label={t("seat_player", { number })}
              value={seat.player}
              options={PLAYERS.map((player) => [player, t(`player_${player}`)])}
              onChange={(player) => edit({ player })}
            />
            <Button
              action="remove-seat"
              look="icon"
              icon="close"
              label={t("remove_seat", { number })}
              disabled={seats.length <= fewest}
              onPress={() => onChange(seats.toSpliced(index, 1))}
            />
          </div>
        );
      })}
      {seats.length < most && (
        <Button
          action="add-seat"
          icon="plus"
          label={t("add_seat")}
          onPress={() => onChange([...seats, { player: page.defaultBot, name: "" }])}
        />
      )}
    </fieldset>
  );
}
