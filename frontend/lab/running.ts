// Improves running cells, in the notebooks that use fugo_edu and in no others.
import { type Notebook, type NotebookActions, type Panel, pause, readyKernel } from "./jupyter";

const DRAWING_MS = 10_000; // how long after its cell a widget may still appear
const WIDGET = "application/vnd.jupyter.widget-view+json";

function usesFugoEdu({ model }: Panel) {
  return [...model.cells].some(
    (cell) =>
      cell.type === "code" && /\b(from|import) fugo_edu\b/.test(cell.sharedModel.getSource()),
  );
}

function showsWidget({ model }: Notebook["widgets"][number]) {
  return model.outputs?.toJSON().some(({ data }) => data && WIDGET in data);
}

async function showFirstWidget(notebook: Notebook, running: Promise<unknown>) {
  const scroller = notebook.node.querySelector(".jp-WindowedPanel-outer") ?? notebook.node;
  let deadline = Infinity;
  const setDeadline = () => (deadline = Date.now() + DRAWING_MS);
  running.then(setDeadline, setDeadline);
  await pause();
  const top = scroller.scrollTop;
  // It gives way to whoever scrolls first: the reader, or a lesson going back to the student's place.
  while (!notebook.isDisposed && scroller.scrollTop === top && Date.now() < deadline) {
    // Not the first to be drawn: a later cell's widget may be ready sooner.
    const widget = notebook.widgets.find(showsWidget)?.node.querySelector(".fg");
    if (widget?.clientHeight) return widget.scrollIntoView({ block: "nearest" });
    await pause();
  }
}

/**
 * Jupyter's own Run All ends at the last cell, and is lost if the kernel is still starting.
 * A command cannot be replaced, so this wraps the action that it calls.
 */
export function improveRunAll(actions: NotebookActions) {
  const { runAll } = actions;
  actions.runAll = async (notebook, ...rest) => {
    const panel = notebook.parent;
    await panel?.context?.ready;
    if (!panel?.context || !usesFugoEdu(panel)) return runAll(notebook, ...rest);
    await readyKernel(panel);
    if (notebook.isDisposed) return false;
    notebook.activeCellIndex = 0;
    notebook.deselectAll();
    const running = actions.runCells(notebook, notebook.widgets, ...rest);
    showFirstWidget(notebook, running);
    return running;
  };
}

/**
 * A reload brings back only the widgets that the saved notebook names, and autosave takes two
 * minutes to come round. So where autosave is on, a run is saved at once.
 */
export function saveAfterRuns(actions: NotebookActions, documents: { autosave: boolean }) {
  const queued = new WeakSet<Panel["context"]>();
  actions.selectionExecuted.connect((_, { notebook }) => {
    const panel = notebook.parent;
    if (!documents.autosave || !panel?.context?.contentsModel?.writable) return;
    const { context } = panel;
    if (!usesFugoEdu(panel) || !panel.model.dirty) return;
    if (!queued.has(context)) {
      // Two saves at once make Jupyter ask about a file that "changed on disk".
      const save = context.save.bind(context);
      let last = Promise.resolve();
      context.save = () => (last = last.then(save, save));
      queued.add(context);
    }
    context.save().catch(() => {}); // Jupyter has already shown why
  });
}
