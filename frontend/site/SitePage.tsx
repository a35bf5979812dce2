// A page of the site: a slim bar, and the blocks that Python sends.
import { useMemo } from "preact/hooks";
import { Icon } from "../components/Icon";
import { useHost } from "../hosts/host";
import { DraftsContext } from "../lesson/draft";
import { type Block, LessonView } from "../lesson/LessonView";
import type { Lang } from "../protocol";
import { pageDrafts } from "../room/drafts";
import type { Launch, Unsaved, Words } from "./protocol";

interface Props {
  launch: Launch;
  lang: string;
  blocks: Block[];
  unsaved: Unsaved;
  isBusy: boolean;
}

export function SitePage({ launch: { site, root, page }, lang, blocks, unsaved, isBusy }: Props) {
  const { ask } = useHost();
  const words = site.words[lang] as Words;
  const student = blocks.find((block) => "student" in block)?.student;
  const place = new URL(root || ".", location.href).pathname + JSON.stringify(page.open);
  const drafts = useMemo(() => pageDrafts(place, JSON.stringify([student])), [place, student]);
  const hasHeading = blocks[0]?.component === "prose";
  return (
    <>
      <nav class="fg-site-bar">
        <a href={`${root}index.html?lang=${lang}`}>
          <Icon name="previous" />
          {words.home}
        </a>
        {Object.keys(page.paths)
          .filter((other) => other !== lang)
          .map((other) => (
            <button
              key={other}
              type="button"
              lang={other}
              data-action="page-language"
              onClick={() => ask("set", { changes: { lang: other as Lang } })}
            >
              {site.words[other]?.language}
            </button>
          ))}
      </nav>
      <p class="fg-site-unsaved" role="alert">
        {unsaved && words[`unsaved_${unsaved}`]}
      </p>
      <main class="fg-site-main fg-part">
        {!hasHeading && <h1 class="fg-unseen">{page.titles[lang]}</h1>}
        <DraftsContext.Provider value={drafts}>
          <LessonView blocks={blocks} />
        </DraftsContext.Provider>
      </main>
      <p class="fg-site-busy" role="status">
        {isBusy && words.working}
      </p>
    </>
  );
}
