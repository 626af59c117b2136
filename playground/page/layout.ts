// The theme, the dividers between the panes, and a narrow screen's tabs.

import { find } from "./dom.ts";
import { recall, remember } from "./storage.ts";

/** The system's choice holds until the visitor makes another. */
export function setUpTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const toggle = find(HTMLButtonElement, "#theme");
  const isDark = (): boolean => (recall("theme") ?? (system.matches ? "dark" : "light")) === "dark";
  const apply = (): void => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    toggle.setAttribute("aria-pressed", String(isDark()));
  };
  toggle.onclick = (): void => {
    remember("theme", isDark() === system.matches ? (isDark() ? "light" : "dark") : null);
    apply();
  };
  system.onchange = apply;
  apply();
}

/** Each divider's id names the CSS variable that holds the share of what lies before it. */
export function setUpDividers(): void {
  for (const divider of document.querySelectorAll<HTMLElement>(".divider")) {
    const isUpright = divider.getAttribute("aria-orientation") === "vertical";
    let share = Number(recall(divider.id) ?? divider.getAttribute("aria-valuenow"));
    const move = (percent: number): void => {
      share = Math.round(Math.max(15, Math.min(percent || 0, 85)));
      document.documentElement.style.setProperty(`--${divider.id}`, `${String(share)}%`);
      divider.setAttribute("aria-valuenow", String(share));
    };
    move(share);
    divider.onpointerdown = (event): void => {
      divider.setPointerCapture(event.pointerId);
      event.preventDefault();
    };
    divider.onpointermove = ({ pointerId, clientX, clientY }): void => {
      const whole = divider.parentElement?.getBoundingClientRect();
      if (!whole || !divider.hasPointerCapture(pointerId)) return;
      move(100 * (isUpright ? (clientX - whole.left) / whole.width : (clientY - whole.top) / whole.height));
      remember(divider.id, String(share));
    };
    divider.onkeydown = (event): void => {
      const direction = ["ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"].indexOf(event.key);
      if (direction < 0) return;
      event.preventDefault();
      move(share + (direction < 2 ? -5 : 5));
      remember(divider.id, String(share));
    };
  }
}

const tabs = (): NodeListOf<HTMLButtonElement> => document.querySelectorAll("#tabs button");

/** A narrow screen has room for just one of the source's pane and the library's. */
export function bringForward(paneId: string): void {
  find(HTMLElement, "#inputs").dataset.front = paneId;
  for (const tab of tabs()) tab.setAttribute("aria-pressed", String(tab.value === paneId));
}

export function setUpTabs(): void {
  for (const tab of tabs()) {
    tab.onclick = (): void => {
      bringForward(tab.value);
    };
  }
}
