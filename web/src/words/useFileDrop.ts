import { useEffect, useState } from "preact/hooks";

/** Takes a file that is dropped anywhere on the page, and tells whether one is held over it. */
export function useFileDrop(onDrop: (file: File) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const listen = (
      type: "dragover" | "dragleave" | "drop",
      handle: (event: DragEvent) => void,
    ): void => {
      const ifFiles = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        handle(event);
      };
      addEventListener(type, ifFiles, { signal: listening.signal });
    };
    listen("dragover", () => setDragging(true));
    listen("dragleave", (event) => setDragging(event.relatedTarget !== null));
    listen("drop", (event) => {
      setDragging(false);
      const file = event.dataTransfer?.files[0];
      if (file) onDrop(file);
    });
    return () => listening.abort();
  }, [onDrop]);
  return isDragging;
}
