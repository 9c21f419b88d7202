import { failure } from '../../core/error';
import { AMBIGUOUS, readValue, squash, type Kind } from '../../core/read-value';
import { keepingAnimations } from './keep-animations';
import { renderPlaceholder, type Placeholder } from './placeholder';
import { readAttributes } from './read-attributes';

/** All that the loader knows of a widget. */
export interface Outline {
  readonly kinds: Readonly<Record<string, Kind>>;
  /** Starts the name of each event. */
  readonly eventPrefix: string;
  /** The property that holds the handle. */
  readonly handle?: string;
}

/** What the page has asked for. Text is still as it was typed. */
export interface Given {
  readonly options: Readonly<Record<string, unknown>>;
  /** Attributes that name no option. */
  readonly others: readonly string[];
}

export interface Mounted {
  readonly handle: unknown;
  update(given: Given): void;
  /** The value in force for an option that was not given. */
  fallback(name: string): unknown;
  unmount(): void;
}

export type Mount = (element: HTMLElement, container: HTMLElement) => Mounted;

export interface ElementDefinition extends Outline {
  placeholder(element: Readonly<Record<string, unknown>>): Placeholder;
  load(): Promise<{ mount: Mount }>;
}

export function emit(element: HTMLElement, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** Registers a tag that shows a placeholder, and loads and mounts its widget once it nears the viewport. */
export function defineWidget(
  tag: string,
  { kinds, eventPrefix, handle, placeholder, load }: ElementDefinition,
): void {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;
  const names = new Map(Object.keys(kinds).map((name) => [squash(name), name]));
  const nameOf = (attribute: string): string | undefined => names.get(squash(attribute));

  class WidgetElement extends HTMLElement {
    /** Each lies over its attribute, until that is next set. */
    #properties: Record<string, unknown> = {};
    // Not `observedAttributes`, which would have to list every spelling.
    #changes = new MutationObserver((records) => this.#absorb(records));
    #nearness?: IntersectionObserver;
    #container?: HTMLElement;
    #mounted?: Mounted;
    #loading = false;
    #failed = false;
    #queued = false;

    static {
      const define = (name: string, access: PropertyDescriptor & ThisType<WidgetElement>): unknown =>
        Object.defineProperty(this.prototype, name, { ...access, configurable: true });
      for (const name in kinds) {
        define(name, {
          get() {
            const given = this.#given().options[name];
            const value = typeof given === 'string' ? readValue(name, kinds[name], given) : given;
            return value === undefined || value === AMBIGUOUS ? this.#mounted?.fallback(name) : value;
          },
          set(value) {
            this.#absorb();
            this.#properties[name] = value ?? undefined;
            this.#queue();
          },
        });
      }
      if (handle) {
        define(handle, {
          get() {
            return this.#mounted?.handle ?? null;
          },
        });
      }
    }

    constructor() {
      super();
      // With an async script, the page may have set properties before we were defined.
      const self = this as unknown as Record<string, unknown>;
      for (const name of Object.keys(this).filter((own) => Object.hasOwn(kinds, own))) {
        this.#properties[name] = self[name];
        delete self[name];
      }
      this.#changes.observe(this, { attributes: true });
    }

    connectedCallback(): void {
      if (this.#mounted) return;
      keepingAnimations(this, () => {
        const root = this.shadowRoot ?? this.attachShadow({ mode: 'open' });
        this.#container = renderPlaceholder(root, placeholder(this as Record<string, unknown>));
      });
      if (typeof IntersectionObserver === 'undefined') return void this.#start();
      this.#nearness ??= new IntersectionObserver(
        (entries) => entries.at(-1)!.isIntersecting && this.#start(),
        { rootMargin: '600px' },
      );
      this.#nearness.observe(this);
    }

    disconnectedCallback(): void {
      this.#nearness?.disconnect();
      this.#queue();
    }

    async #start(): Promise<void> {
      if (this.#loading || this.#mounted) return;
      this.#loading = true;
      try {
        const { mount } = await load();
        if (!this.isConnected) return;
        this.#nearness?.disconnect();
        const mounted = (this.#mounted = mount(this, this.#container!));
        keepingAnimations(this, () => mounted.update(this.#given()));
      } catch (cause) {
        // It is tried again whenever the element comes back into view.
        if (this.#failed) return;
        this.#failed = true;
        const error = failure('loadFailed', `<${tag}> could not load, so it shows a poster. ${cause}`, cause);
        console.error(error.message);
        emit(this, `${eventPrefix}-error`, error);
      } finally {
        this.#loading = false;
      }
    }

    #absorb(records = this.#changes.takeRecords()): void {
      for (const { attributeName } of records) {
        if (attributeName === 'style' || attributeName === 'class') continue;
        delete this.#properties[nameOf(attributeName!) ?? ''];
        this.#queue();
      }
    }

    #given(): Given {
      this.#absorb();
      const options: Record<string, unknown> = {};
      const others: string[] = [];
      for (const [attribute, text] of readAttributes(this)) {
        const name = nameOf(attribute);
        if (name) options[name] = text;
        else others.push(attribute);
      }
      return { options: { ...options, ...this.#properties }, others };
    }

    /** Changes made together apply together, and an element that is only being moved keeps its widget. */
    #queue(): void {
      if (this.#queued) return;
      this.#queued = true;
      queueMicrotask(() => {
        const given = this.#given();
        this.#queued = false;
        if (this.isConnected || !this.#mounted) return this.#mounted?.update(given);
        this.#mounted.unmount();
        this.#mounted = undefined;
      });
    }
  }

  customElements.define(tag, WidgetElement);
}
