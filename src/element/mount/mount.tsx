import { createRef, type ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { emit, type Mount } from '../loader/widget-element';
import { eventName, readProps, type Family } from './read-props';

type Loose = Record<string, unknown>;

/** Fills whatever height the page gives the element. */
export const FILL = { style: { height: '100%' } };
/** The same, with the element's children over it. */
export const HERO = { ...FILL, children: <slot /> };

/** Renders a component in an element: attributes become its props, and its callbacks become events. */
export function mountWith<Props>(
  family: Family,
  component: ComponentType<Props>,
  fixedProps: object = {},
): Mount {
  const Component = component as ComponentType<Loose>;
  return (element, container) => {
    const root = createRoot(container);
    const ref = createRef<Loose & { rules?: Loose }>();
    const told = new Set<string>();
    const callbacks = Object.fromEntries(
      family.callbacks.map((name) => [
        name,
        (detail: unknown) => emit(element, eventName(family, name), detail),
      ]),
    );
    return {
      get handle() {
        return ref.current;
      },
      update(given) {
        const { props, problems } = readProps(family, given);
        const handle = family.handle && { ref };
        flushSync(() => root.render(<Component {...props} {...callbacks} {...fixedProps} {...handle} />));
        for (const problem of problems.filter((message) => !told.has(message))) {
          told.add(problem);
          const error = new Error(`<${element.localName}> ${problem}`);
          console.error(error.message);
          emit(element, `${family.prefix}-error`, error);
        }
      },
      // A pond lists its rules; a game has only its columns and rows.
      fallback: (name) => (ref.current?.rules ?? ref.current)?.[name] ?? family.table[name]?.default,
      unmount: () => root.unmount(),
    };
  };
}
