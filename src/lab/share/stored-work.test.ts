// @vitest-environment jsdom
import { expect, onTestFinished, test, vi } from 'vitest';
import { clearStored, NOTHING_STORED, storageKeyOf, watchStored, writeStored } from './stored-work';

test('undoing a clear does not throw when storage has filled up meanwhile', () => {
  const key = storageKeyOf('pond-lab', 'Why?');
  writeStored(key, NOTHING_STORED);
  const restore = clearStored();
  const notify = vi.fn();
  onTestFinished(watchStored(key, notify));
  const full = vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  onTestFinished(() => full.mockRestore());
  expect(restore).not.toThrow();
  expect(notify).toHaveBeenCalledOnce();
});
