import { useId, useRef, useState, type ReactElement } from 'react';
import { callHost } from '../../stage/report';
import { showError } from '../labels';
import { runRows, toCsv } from '../share/csv';
import { linkTo, writeCode } from '../share/link';
import { writePondFile } from '../share/pond-file';
import { Button } from './fields';
import type { Lab } from './lab';
import { linkKeyOf, openFile, openLink } from './opening';
import { download, drawPicture } from './saving';

export function SharePanel({ lab }: { lab: Lab }): ReactElement {
  const { run, labels, looks } = lab;
  const id = useId();
  const chooser = useRef<HTMLInputElement>(null);
  const [link, setLink] = useState('');
  const [pasted, setPasted] = useState('');
  const name = looks.lesson === 'none' ? 'pond' : looks.lesson;

  const attempt = async (action: () => unknown): Promise<void> => {
    try {
      await action();
    } catch (error) {
      lab.showNotice({ text: showError(error, labels), warns: true });
    }
  };
  const copyLink = async (): Promise<void> => {
    setLink('');
    const page = looks.linkPage ? new URL(looks.linkPage, location.href).href : location.href;
    const made = linkTo(page, linkKeyOf(lab), writeCode(run));
    setLink(made);
    callHost(lab.props.onShare, made);
    try {
      await navigator.clipboard.writeText(made);
      lab.showNotice({ text: labels.copied });
    } catch {
      lab.showNotice({ text: labels.copyByHand });
    }
  };
  const savePicture = async (): Promise<void> => {
    const chart = chooser
      .current!.closest('.dpl')!
      .querySelector<HTMLCanvasElement>('.dpl-charts :not([hidden]) > .uplot canvas');
    const picture = await drawPicture(lab, chart);
    if (picture) download(`${name}.png`, picture);
  };

  return (
    <>
      <p className="dpl-note">{labels.shareNote}</p>
      <div className="dpl-share">
        <div>
          <div className="dpl-joined">
            <input
              type="text"
              part="field link"
              readOnly
              aria-label={labels.link}
              placeholder={labels.link}
              value={link}
              onFocus={({ target }) => target.select()}
            />
            <Button
              part="copy-link"
              look="primary"
              label={labels.copyLink}
              onClick={() => attempt(copyLink)}
            />
          </div>
          <div className="dpl-actions">
            <Button
              part="save-file"
              label={labels.saveFile}
              onClick={() => attempt(() => download(`${name}.pond.json`, writePondFile(run)))}
            />
            <Button part="save-picture" label={labels.savePicture} onClick={() => attempt(savePicture)} />
            <Button
              part="save-csv"
              label={labels.saveCsv}
              onClick={() =>
                attempt(() => download(`${name}.csv`, toCsv(runRows(run, labels), lab.decimalComma)))
              }
            />
          </div>
          <div className="dpl-inline">
            <input
              id={id}
              type="checkbox"
              role="switch"
              part="switch"
              checked={lab.decimalComma}
              onChange={({ target }) => lab.setDecimalComma(target.checked)}
            />
            <label htmlFor={id}>{labels.decimalComma}</label>
          </div>
        </div>
        <div>
          <div className="dpl-joined">
            <input
              type="text"
              part="field"
              autoComplete="off"
              spellCheck="false"
              aria-label={labels.pasteLink}
              placeholder={labels.pasteLink}
              value={pasted}
              onChange={({ target }) => setPasted(target.value)}
              onKeyDown={(event) => {
                if (event.key !== 'Enter') return;
                event.preventDefault();
                void openLink(lab, pasted);
              }}
            />
            <Button part="open-link" label={labels.openLink} onClick={() => void openLink(lab, pasted)} />
          </div>
          <div className="dpl-actions">
            <Button part="open-file" label={labels.openFile} onClick={() => chooser.current!.click()} />
          </div>
          <input
            ref={chooser}
            type="file"
            hidden
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              // Emptied, so that choosing the same file again is a change.
              if (file) void openFile(lab, file).then(() => (target.value = ''));
            }}
          />
        </div>
      </div>
    </>
  );
}
