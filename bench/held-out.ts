import { Random } from '../src/core/random.ts'
import { Workspace } from '../src/core/workspace/workspace.ts'
import { realise } from '../src/training/corpus/label.ts'
import { blueprints } from '../src/training/sources.ts'
import { importDrawn } from './import-drawn.ts'
import { newFolder } from './inputs.ts'

const questionsPerWorkbook = 6

/** Workbooks that the model never trained on, with all their tables and columns, each with a few of its questions. */
export async function* heldOutWorkbooks() {
  const random = new Random(1)
  for (const blueprint of blueprints('validation')) {
    const written = random.sample(blueprint.questions, questionsPerWorkbook)
    const { catalogue, today } = realise(blueprint, written[0]!, random, {
      otherColumns: Infinity,
      otherTables: Infinity,
    })
    const workspace = Workspace.open(newFolder())
    await importDrawn(workspace, catalogue.tables)
    yield { workspace, today, questions: written.map(({ question }) => question) }
    workspace.close()
  }
}
