import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Pair } from '../../memory/authoring.js';
import type { Choices, Role, Row, Shape } from '../../readers/index.js';
import { fileName } from '../input/files.js';
import type { List } from '../input/list.js';
import { SIDES } from '../project.js';
import { explain, fresh, numeral, say, t, type Key } from '../words/index.js';
import {
  alert,
  button,
  checkbox,
  columnLanguage,
  field,
  select,
  warning,
  type Choice,
} from './controls.js';
import { Dialog } from './dialog.js';
import { encodingChoices } from './encodings.js';

/** Of a long list, the first rows are shown, and then those that were skipped. */
const FIRST_ROWS = 50;
const MAX_SKIPPED = 200;
const MAX_CELL = 120;

const ROLES: Record<Role, Key> = {
  a: 'firstCard',
  b: 'secondCard',
  c: 'thirdCard',
  extra: 'roleExtra',
  alt: 'roleAlt',
  unused: 'roleUnused',
};

const SHAPES: Record<Shape, Key> = {
  rows: 'pairInRow',
  columns: 'pairInColumn',
  cells: 'pairInCell',
};

/** What the reading was unsure of, where the table does not show it. By the warning's code. */
const DOUBTS: Partial<Record<string, Key>> = {
  headerGuessed: 'doubtHeader',
  headerDoubted: 'doubtHeader',
  sidesGuessed: 'doubtColumns',
  columnSkipped: 'doubtColumns',
  tableTurned: 'doubtColumns',
  cellsSplit: 'doubtColumns',
  columnsOver: 'columnsOver',
  columnUnused: 'doubtNotes',
  sheetGuessed: 'doubtSheet',
  rowOcclusion: 'doubtOcclusion',
  rowNoAnswer: 'rowNoAnswer',
  rowUnreadable: 'rowUnreadable',
};

/** Choices that hold for one table only. */
const AFRESH: Choices = { fields: undefined, firstRow: undefined, shape: undefined };

const isSide = (role: Role): boolean => SIDES.some((side) => side === role);

const cell = (text = '', role?: Role): TemplateResult =>
  html`<td
    class=${role ?? nothing}
    dir="auto"
    translate="no"
    .textContent=${text.slice(0, MAX_CELL)}
  ></td>`;

/** Shows how a list was read, and lets each choice be changed before it is added. */
export class ReviewDialog extends Dialog {
  list!: List;
  /** How many of its pairs the game lacks. */
  countNew!: () => number;
  answer!: (isWanted: boolean) => void;

  /** Fixed for each reading, so that a row does not vanish when it is ticked. */
  #rows: Row[] = [];
  #failure?: string;

  protected get heading(): string {
    return t('checkList');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#chooseRows();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.answer(false);
  }

  protected content(): unknown {
    const { list } = this;
    const count = list.pairs.length;
    const doubts = new Set(
      list.file.warnings.flatMap(({ code, values }) =>
        DOUBTS[code] ? t(DOUBTS[code], values) : [],
      ),
    );
    // It stays while she tries the menu, so that the menu does not move.
    if (list.file.encoding) doubts.add(t('doubtLetters'));
    const { survey, plan } = list;
    const skipped = survey?.rows.filter(
      (row) => row !== survey.header && !plan!.kept.has(row),
    ).length;
    const hidden = survey ? survey.rows.length - this.#rows.length : count - FIRST_ROWS;
    const accept = (): void => {
      this.answer(true);
      this.close();
    };
    return html`<div class="stack review">
      <p class="hint lead-in">
        <b><bdi>${fresh(fileName(list.source.path))}</bdi></b
        >: ${say('reviewHint')}
      </p>
      ${warning([...doubts].join(' '), 'doubts')}
      ${warning(skipped ? t('rowsSkipped', { count: skipped }) : undefined, 'skipped')}
      ${alert(this.#failure, 'refusal')}
      <div class="fields">
        ${this.#encoding()}
        ${survey && [this.#sheet(), this.#shape(), this.#lines(), this.#header()]}
      </div>
      <div class="scroller" tabindex="0" role="group" aria-label=${t('yourList')}>
        ${survey ? this.#table() : this.#pairs()}
      </div>
      ${hidden > 0 ? html`<p class="hint">${say('andMore', { count: hidden })}</p>` : nothing}
      <div class="buttons end sticky">
        ${button('leaveOut', () => this.close())}
        <button
          id="accept"
          class="button primary"
          aria-disabled=${!count}
          @click=${() => count && accept()}
        >
          ${say('addPairs', { count: this.countNew() })}
        </button>
      </div>
    </div>`;
  }

  #encoding(): unknown {
    const { file, oddWord } = this.list;
    if (!oddWord) return nothing;
    const choose = (encoding: string): unknown => this.#reread({ encoding });
    return field(
      t('letters'),
      select('encoding', file.encoding!, encodingChoices(oddWord), choose),
    );
  }

  #sheet(): unknown {
    const { sheet = '', sheets = [] } = this.list.file.source!.reading;
    if (sheets.length < 2) return nothing;
    const choices = sheets.map((name): Choice => [name, name]);
    const choose = (name: string): unknown => this.#reread({ sheet: name, ...AFRESH });
    return field(t('sheet'), select('sheet', sheet, choices, choose));
  }

  /** For a table that may lie on its side, or have whole pairs in its cells. */
  #shape(): unknown {
    const { choices, file, plan, survey } = this.list;
    const { shape, names } = file.source!.reading.table;
    const isWide = !names && plan!.roles.size > Math.max(2, survey!.rows.length);
    if (!shape && !choices.shape && !isWide) return nothing;
    const shapes = Object.entries(SHAPES).map(([each, key]): Choice => [each, t(key)]);
    const choose = (chosen: string): unknown => this.#reread({ ...AFRESH, shape: chosen as Shape });
    return field(t('pairIn'), select('shape', shape ?? 'rows', shapes, choose));
  }

  /** For a list of one column. */
  #lines(): unknown {
    const { choices, file, plan } = this.list;
    if (!choices.fields && !file.warnings.some(({ code }) => /^(oneColumn|split)/.test(code)))
      return nothing;
    const ways: Choice[] = [
      ['1', t('linesTwins')],
      ['1 2', t('linesSplit')],
    ];
    return field(
      t('eachLine'),
      select('lines', plan!.roles.size > 1 ? '1 2' : '1', ways, (fields) =>
        this.#reread({ fields }),
      ),
    );
  }

  #header(): unknown {
    const { survey, file } = this.list;
    // JSON and Anki name their columns outside the rows.
    if (file.source!.reading.table.names) return nothing;
    return checkbox('header', 'hasHeader', !!survey!.header, (isOn) =>
      this.#reread({ firstRow: isOn ? 'header' : 'pair' }),
    );
  }

  #table(): TemplateResult {
    const { survey, plan, file } = this.list;
    const { roles, langs, kept } = plan!;
    const names = survey!.header ? [] : (file.source!.reading.names ?? []);
    const choices = Object.entries(ROLES).map(([role, key]): Choice => [role, t(key)]);
    const head = ([column, role]: [number, Role]): TemplateResult => {
      const name = t('column', { number: column + 1 });
      const setLanguage = (tag: string): void =>
        this.#revise(() => (langs[column] = tag || undefined));
      return html`<th scope="col">
        <span class=${names[column] ? '' : 'unseen'}>${fresh(names[column] || name)}</span>
        <span class="sizer" aria-hidden="true">${say(ROLES[role])}</span>
        ${select(`role-${column}`, role, choices, (chosen) => this.#setRole(column, chosen as Role), name)}
        ${isSide(role) ? columnLanguage(`lang-${column}`, langs[column], setLanguage, `${t('language')}: ${name}`) : nothing}
      </th>`;
    };
    const line = (row: Row): TemplateResult => {
      const isHeader = row === survey!.header;
      const toggle = (): unknown =>
        isHeader
          ? this.#reread({ firstRow: 'pair' })
          : this.#revise(() => kept.delete(row) || kept.add(row));
      return html`<tr class=${isHeader ? 'header' : kept.has(row) ? '' : 'skipped'}>
        <th scope="row">
          <label class="check">
            <input
              type="checkbox"
              aria-label=${t('useRow', { number: row.number })}
              .checked=${live(kept.has(row))}
              @change=${toggle}
            />
            <span>${isHeader ? say('header') : fresh(numeral(row.number))}</span>
          </label>
        </th>
        ${[...roles].map(([column, role]) => cell(row.cells[column], role))}
      </tr>`;
    };
    return html`<table>
      <thead>
        <tr>
          <td></td>
          ${[...roles].map(head)}
        </tr>
      </thead>
      <tbody>
        ${this.#rows.map(line)}
      </tbody>
    </table>`;
  }

  /** For a file that states its pairs, so that only its letters are in doubt. */
  #pairs(): TemplateResult {
    const line = ({ a, b, c, note }: Pair): TemplateResult => {
      const texts = [a, b, c].flatMap((face) =>
        face ? (face.text ?? face.alt ?? face.image ?? face.audio) : [],
      );
      return html`<tr>
        ${[...texts, note].map((text) => cell(text))}
      </tr>`;
    };
    return html`<table>
      <tbody>
        ${this.list.pairs.slice(0, FIRST_ROWS).map(line)}
      </tbody>
    </table>`;
  }

  /** A side has one column, so the column that had it takes this one's role. */
  #setRole(column: number, role: Role): void {
    const { roles } = this.list.plan!;
    this.#revise(() => {
      for (const [other, held] of roles)
        if (held === role && isSide(role)) roles.set(other, roles.get(column)!);
      roles.set(column, role);
    });
  }

  #revise(change: () => unknown): void {
    this.list.revise(change);
    this.#failure = undefined;
    this.requestUpdate();
  }

  async #reread(choices: Choices): Promise<void> {
    this.#failure = await this.list.read(choices).then(() => undefined, explain);
    this.#chooseRows();
    this.requestUpdate();
  }

  #chooseRows(): void {
    const rows = this.list.survey?.rows ?? [];
    const skipped = rows.slice(FIRST_ROWS).filter((row) => !this.list.plan!.kept.has(row));
    this.#rows = [...rows.slice(0, FIRST_ROWS), ...skipped.slice(0, MAX_SKIPPED)];
  }
}

export const review = (list: List, countNew: () => number): Promise<boolean> =>
  new Promise((answer) => Object.assign(new ReviewDialog(), { list, countNew, answer }).open());
