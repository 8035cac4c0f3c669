import { addList, loadCompiled, removeList, type StoredList } from '../../lib/storage/list-store';
import { preferredList } from '../../lib/storage/settings';

export interface ListDeletion {
  name: string;
  undo(): Promise<void>;
}

export async function deleteList({ id, name }: StoredList): Promise<ListDeletion> {
  const [compiled, preferred] = await Promise.all([loadCompiled(id), preferredList.getValue()]);
  await removeList(id);
  if (preferred === name) await preferredList.removeValue();
  return {
    name,
    async undo() {
      const added = compiled && (await addList({ ...compiled, name }));
      if (added && preferred === name) await preferredList.setValue(added.name);
    },
  };
}
