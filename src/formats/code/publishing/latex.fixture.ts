import { damagesOf, repeated } from '../../toolkit/fixture-parts.ts';
import type { Fixture } from '../../fixture.ts';

const sample = String.raw`\documentclass[12pt,twoside]{article}
\usepackage{amsmath}
\begin{document}
\section{Method}\label{sec:method}
We read the gauge at Fr\'ejus on 28 days, and 95\% of the readings fit Equation~\ref{eq:height}.
The range is $2 a_1$, as others found~\cite{reyes2018}.
\begin{equation}\label{eq:height}
  h(t) = h_0 + a_1 \cos(\omega t)
\end{equation}
% Checked against the harbour log
\section{Results}\label{sec:results}
The gauge of Section~\ref{sec:method} did \emph{not} drift.
\begin{tabular}{lr}
  Station & Range \\ \hline
  North pier & 3.4 \\
  South pier & 2.9 \\
\end{tabular}
\end{document}
`;

export const fixture: Fixture = {
  name: 'tides.tex',
  sample,
  restyled: [
    {
      why: 'labels renamed, text wrapped, other spacing and delimiters in formulas',
      text: String.raw`\documentclass[twoside, 12pt]{article} \usepackage{amsmath}

\begin{document}
\section{Method}
\label{how}
We read the gauge at Fréjus on 28 days,
and 95\% of the readings fit Equation \ref{model}. The range is \(2\,a_{1}\),
as others found \cite{reyes2018}.
\begin{equation}
h(t)=h_{0}+a_{1}\cos\left(\omega t\right) \label{model}
\end{equation}
% Checked against
% the harbour log

\section{Results}
\label{found}
\noindent The gauge of Section~\ref{how} did {\em not} drift.

\begin{tabular}{lr}
\toprule
Station & Range\\
North pier & 3.4\\ South pier & 2.9
\end{tabular}
\end{document}
`,
    },
  ],
  damaged: damagesOf(
    sample,
    [
      'h_0 + a_1',
      'h_0 - a_1',
      'An equation changed from “h(t) = h_0 + a_1 \\cos(\\omega t)” to “h(t) = h_0 - a_1 \\cos(\\omega t)”.',
    ],
    [
      '\\ref{sec:method}',
      '\\ref{sec:results}',
      'The cross-reference “sec:method” changed from the label “sec:method” to the label “sec:results”.',
    ],
    ['2 a_1', '3 a_1', 'A formula changed from “$2 a_1$” to “$3 a_1$”.'],
  ),
  like: (count) =>
    `\\begin{document}\n${repeated(count, (n) => `Gauge ${n} read ${100 + n} centimetres.`, '\n\n')}\n\\end{document}\n`,
  presentation: /sec:results/g,
};
