// The pause menu: tabs of rows, for a pointer, the keyboard or a gamepad.
import { neighbour, usableControls } from './focus.js';
import { element, make } from './page.js';
import { buildRow } from './widgets.js';

/** @type {Record<string, number | undefined>} */
const TAB_KEYS = { ArrowLeft: -1, ArrowRight: 1 };

export class Menu {
  #root = element('menu');
  #message = make('p', { id: 'message', role: 'status' });
  /** @type {(() => void)[]} */
  #refreshers = [];
  /** @type {Map<HTMLElement, HTMLElement>} each tab's panel */
  #panels = new Map();

  /**
   * @param {Record<string, import('./widgets.js').Row[]>} tabs
   * @param {() => void} onChange after any row has been set
   */
  constructor(tabs, onChange) {
    for (const [name, rows] of Object.entries(tabs)) {
      const id = name.toLowerCase();
      const tab = make('button', { type: 'button', role: 'tab', id: `tab-${id}`, 'aria-controls': id }, name);
      const nodes = rows.filter((row) => !row.absent).map((row) => this.#build(row, onChange));
      this.#panels.set(tab, make('div', { role: 'tabpanel', id, 'aria-labelledby': tab.id }, ...nodes));
      tab.onclick = () => {
        this.#select(tab);
        this.refresh();
      };
      tab.onkeydown = ({ key }) => this.adjust(TAB_KEYS[key] ?? 0);
    }
    element('tabs').append(...this.#panels.keys());
    this.#root.append(...this.#panels.values(), this.#message);
    this.#select([...this.#panels.keys()][0]);
  }

  /** @type {(row: import('./widgets.js').Row, onChange: () => void) => HTMLElement} */
  #build(row, onChange) {
    /** @param {unknown} value */
    const set = async (value) => {
      const answer = row.set?.(value);
      onChange();
      this.refresh();
      const sentence = (await answer) ?? '';
      this.#say(sentence);
      return sentence;
    };
    const { node, refresh } = buildRow(row, set, (text) => this.#say(text));
    this.#refreshers.push(refresh);
    return node;
  }

  /** @param {string} text */
  #say(text) {
    this.#message.textContent = text;
    if (text) this.#message.scrollIntoView({ block: 'nearest' });
  }

  /** @param {HTMLElement} chosen */
  #select(chosen) {
    for (const [tab, panel] of this.#panels) {
      tab.ariaSelected = String(tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      panel.hidden = tab !== chosen;
    }
    this.#say('');
  }

  refresh() {
    for (const refresh of this.#refreshers) refresh();
  }

  open() {
    this.refresh();
    this.#say('');
    this.#root.hidden = false;
    element('resume').focus();
  }

  close() {
    this.#root.hidden = true;
  }

  /** @param {boolean} busy the world is being built again */
  showBusy(busy) {
    this.#root.classList.toggle('busy', busy);
    for (const way of this.#root.querySelectorAll('#resume, .stops button')) way.ariaDisabled = String(busy);
  }

  /** @param {number} by controls to move the focus on, round the ends */
  moveFocus(by) {
    neighbour(usableControls(this.#root), /** @type {HTMLElement} */ (document.activeElement), by).focus();
  }

  /** @param {number} by what left (-1) and right (1) do to the control that has the focus */
  adjust(by) {
    const control = /** @type {HTMLElement} */ (document.activeElement);
    if (by === 0) return;
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = Math.min(Math.max(control.selectedIndex + by, 0), control.length - 1);
      control.dispatchEvent(new Event('change'));
    } else if (control instanceof HTMLInputElement && control.type === 'range') {
      control.stepUp(by);
      control.dispatchEvent(new Event('input'));
    } else if (this.#panels.has(control)) {
      const tab = neighbour([...this.#panels.keys()], control, by);
      this.#select(tab);
      tab.focus();
    } else {
      this.moveFocus(by);
    }
  }
}
