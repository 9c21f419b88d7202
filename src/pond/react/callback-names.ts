/** Each is `on` and the name of a pond event. */
export const eventCallbackNames = [
  'onBirth',
  'onEat',
  'onDeath',
  'onChief',
  'onStepDown',
  'onWhistle',
  'onFishEat',
] as const;

/** Each takes at most one argument, which is also the `detail` of the element's event. */
export const callbackNames = [...eventCallbackNames, 'onReady', 'onError'] as const;
