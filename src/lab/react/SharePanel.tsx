import { useId, useRef, useState, type ReactElement } from 'react';
import { download } from '../../stage/download';
import { callHost } from '../../stage/report';
import { linkTo } from '../share/address';
import { runRows, toCsv } from '../share/csv';
import { writeCode } from '../share/link';
import { writePondFile } from '../share/pond-file';
import { Button, NO_FORM, TEXT_INPUT } from './fields';
import { linkKeyOf, type Lab } from './lab';
import { openFile, openLink } from './opening';
import { drawRunPicture } from './pictures';
import { attempt } from './saving';

export function SharePanel({ lab }: { lab: Lab }): ReactElement {
  const { run, player, labels, looks } = lab;
  const id = useId();
  const chooser = useRef<HTMLInputElement>(null);
  const [made, setMade] = useState({ link: '', moment: '' });
  const momentNow = (): string => `${run.revision} ${run.tick}`;
  const [pasted, setPasted] = useState('');
  const key = linkKeyOf(lab);
  const name = key === 'pond-lab' ? 'pond' : key;

  const copyLink = async (): Promise<void> => {
    // A link is to one moment, which has to stay on show beside it.
    if (player.clock.playing) await lab.travel(player.pause());
    await new Promise<void>((resolve) => player.whenStill(resolve));
    const link = linkTo(
      new URL(looks.linkPage || location.href, location.href).href,
      key,
      writeCode(run, key),
    );
    setMade({ link, moment: momentNow() });
    callHost(lab.props.onShare, link);
    try {
      await navigator.clipboard.writeText(link);
      lab.showNotice({ text: labels.copied });
    } catch {
      lab.showNotice({ text: labels.copyByHand });
    }
  };
  const savePicture = async (): Promise<void> => download(`${name}.png`, await drawRunPicture(lab));

  return (
    <>
      <p className="dpl-note">{labels.shareNote}</p>
      <div className="dpl-share">
        <div>
          <div className="dpl-joined">
            <input
              {...TEXT_INPUT}
              part="field link"
              readOnly
              aria-label={labels.link}
              placeholder={labels.link}
              value={made.moment === momentNow() ? made.link : ''}
              onFocus={({ target }) => target.select()}
            />
            <Button
              part="copy-link"
              look="primary"
              label={labels.copyLink}
              onClick={() => attempt(lab, copyLink)}
            />
          </div>
          <div className="dpl-actions">
            <Button
              part="save-file"
              label={labels.saveFile}
              onClick={() => attempt(lab, () => download(`${name}.pond.json`, writePondFile(run, key)))}
            />
            <Button
              part="save-picture"
              label={labels.savePicture}
              onClick={() => attempt(lab, savePicture)}
            />
            <Button
              part="save-csv"
              label={labels.saveCsv}
              onClick={() =>
                attempt(lab, () => download(`${name}.csv`, toCsv(runRows(run, labels), lab.decimalComma)))
              }
            />
          </div>
          <div className="dpl-inline">
            <input
              id={id}
              {...NO_FORM}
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
              {...TEXT_INPUT}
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
            {...NO_FORM}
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
