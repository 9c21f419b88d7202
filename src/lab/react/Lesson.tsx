import type { ReactElement } from 'react';
import { fill } from '../../core/fill';
import { LiveText } from '../../stage/LiveText';
import { callHost } from '../../stage/report';
import { Pills } from './fields';
import type { Lab } from './lab';

export const choicesOf = ({ labels }: Lab): string[] =>
  labels.choices
    .split('|')
    .map((choice) => choice.trim())
    .filter(Boolean);

/** The question, the prediction to make and what to do. */
export function Briefing({ lab }: { lab: Lab }): ReactElement | null {
  const { title, question, prediction, task, predict, test } = lab.labels;
  const choices = choicesOf(lab);
  if (!(title || question || prediction || task)) return null;
  return (
    <div className="dpl-briefing" part="lesson">
      {(title || question) && (
        <p className="dpl-question" part="question">
          <small>{title}</small> {question}
        </p>
      )}
      {prediction && (
        <div>
          <p>
            <b>{predict}</b> {prediction}
          </p>
          {choices.length > 0 && (
            <Pills
              label={prediction}
              part="choices"
              value={`${choices.indexOf(lab.answers.work.prediction)}`}
              disabled={lab.answers.isLocked}
              choices={choices.map((choice, index) => [`${index}`, choice])}
              onChange={(index) => {
                lab.answers.write({ prediction: choices[+index] });
                callHost(lab.props.onPredict, { index: +index, choice: choices[+index] });
              }}
            />
          )}
        </div>
      )}
      {task && (
        <p>
          <b>{test}</b> {task}
        </p>
      )}
    </div>
  );
}

export function Explanation({ lab }: { lab: Lab }): ReactElement | null {
  const { answer, explain, youPredicted } = lab.labels;
  const choice = lab.answers.work.prediction;
  return answer ? (
    <details className="dpl-card dpl-explanation" part="explanation">
      <summary>{explain}</summary>
      {choice && (
        <small>
          <LiveText>{fill(youPredicted, { choice })}</LiveText>
        </small>
      )}
      <p>{answer}</p>
    </details>
  ) : null;
}
