// The teacher's page inside a notebook. It needs the kernel only to learn the room's name.
import type { RenderProps } from "@anywidget/types";
import { render } from "preact";
import { Button } from "../components/controls";
import type { Label } from "../fixtures/messages";
import { followLayout } from "../hosts/layout";
import type { Lang } from "../protocol";
import { type ClassAddress, mountDesk } from "../teacher/mountDesk";
import { openRoom } from "../teacher/opening";

const ENABLE = "jupyter server extension enable fugo_edu.classroom";

export default function show(props: RenderProps) {
  const { model, el } = props;
  const stopLayout = followLayout(props);
  let lang: Lang = model.get("lang");
  let attempt = 0;
  let onShow: ClassAddress | undefined;
  let unmount = () => {};
  const words = (label: Label): string => model.get("_static_data")[lang][label];

  function note(text: string, retry?: Label, isOff = false) {
    const speak = (chosen: Lang) => {
      lang = chosen;
      open();
    };
    const other = words("other_language_code");
    return (
      <div class="fg" lang={lang} data-lm-suppress-shortcuts="true">
        <div class="fg-app fg-desk fg-unopened">
          <p role="status">{text}</p>
          {isOff && <code>{ENABLE}</code>}
          {isOff && <p>{words("widget_off_otherwise")}</p>}
          {retry && (
            <div class="fg-toolbar">
              <Button action="retry" label={words(retry)} onPress={() => open()} />
              {retry === "widget_retry" && (
                <Button
                  action="language"
                  lang={other}
                  label={words("other_language")}
                  onPress={() => speak(other)}
                />
              )}
            </div>
          )}
        </div>
      </div>
    );
  }

  function close() {
    attempt++;
    unmount();
    unmount = () => {};
    render(null, el);
  }

  async function open(known?: ClassAddress) {
    close();
    onShow = known;
    const mine = attempt;
    render(note(words("widget_opening")), el);
    const opened = known ?? (await openRoom(model.get("name"), lang));
    if (mine !== attempt) return;
    if ("refusal" in opened) return render(note(opened.refusal, "widget_retry"), el);
    if ("trouble" in opened) {
      const { trouble } = opened;
      return render(note(words(trouble), "widget_retry", trouble === "widget_off"), el);
    }
    unmount = mountDesk(el, {
      ...opened,
      inNotebook: true,
      lang: () => lang,
      onLanguage: (chosen) => {
        lang = chosen;
      },
      onOpened: (shown) => {
        onShow = shown;
      },
      waiting: (dismissed) =>
        dismissed ? note(dismissed, "widget_reopen") : note(words("widget_opening")),
    });
  }

  model.on("change:name", () => open());
  model.on("change:lang", () => {
    lang = model.get("lang");
    open(onShow);
  });
  open();
  return () => {
    stopLayout();
    close();
  };
}
