import {
  DragDropContext,
  Draggable,
  type DraggableProvided,
  Droppable,
  type DropResult,
} from '@hello-pangea/dnd';
import { ActionIcon, Box, Text, Title } from '@mantine/core';
import { IconChevronDown, IconChevronUp, IconGripVertical } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import classes from './sortable.module.css';

const GROUPS = 'groups';

/** With more rows than this the groups start collapsed, which keeps the page fast. */
const ROWS_UNFOLDED = 120;

interface Named {
  id: string;
  name: string;
}

export interface Move {
  id: string;
  from: { groupId: string; index: number };
  to: { groupId: string; index: number };
}

function Handle({ drag, name }: { drag: DraggableProvided; name: string }) {
  return (
    <div {...drag.dragHandleProps} aria-label={`Move ${name}`} className={classes.handle}>
      <IconGripVertical size={20} aria-hidden />
    </div>
  );
}

interface Props<Group, Row> {
  groups: Group[];
  rowsOf: (group: Group) => Row[];
  /** Whether a row may be dropped in another group. */
  across?: boolean;
  /** Shown under a group's name. */
  caption?: (group: Group) => string;
  actions: (group: Group) => ReactNode;
  row: (row: Row) => ReactNode;
  foot?: (group: Group) => ReactNode;
  /** The level of the groups' headings. */
  level: 2 | 3;
  onMoveGroup: (move: Move) => void;
  onMoveRow: (move: Move) => void;
}

function Rows<Group extends Named, Row extends Named>({
  group,
  rowsOf,
  across,
  row,
}: Props<Group, Row> & { group: Group }) {
  return (
    <Droppable droppableId={group.id} type={across ? 'rows' : group.id}>
      {(drop) => (
        <div ref={drop.innerRef} {...drop.droppableProps} className={classes.rows}>
          {rowsOf(group).map((each, index) => (
            <Draggable key={each.id} draggableId={each.id} index={index}>
              {(drag, { isDragging }) => (
                <div
                  ref={drag.innerRef}
                  {...drag.draggableProps}
                  className={`${classes.row} ${isDragging ? classes.dragged : ''}`}
                >
                  <Handle drag={drag} name={each.name} />
                  {row(each)}
                </div>
              )}
            </Draggable>
          ))}
          {drop.placeholder}
        </div>
      )}
    </Droppable>
  );
}

/** Groups of rows. Both move by dragging a handle, or by Space, the arrow keys and Space again. */
export function SortableGroups<Group extends Named, Row extends Named>(props: Props<Group, Row>) {
  const { groups, rowsOf, caption, actions, foot, level, onMoveGroup, onMoveRow } = props;
  const [folded, setFolded] = useState(() =>
    groups.flatMap(rowsOf).length > ROWS_UNFOLDED ? groups.map(({ id }) => id) : [],
  );
  const isOpen = ({ id }: Group) => !folded.includes(id);
  const toggle = (group: Group) =>
    setFolded(isOpen(group) ? [...folded, group.id] : folded.filter((id) => id !== group.id));
  function dropped({ draggableId: id, source, destination, type }: DropResult) {
    if (!destination) return;
    const from = { groupId: source.droppableId, index: source.index };
    const to = { groupId: destination.droppableId, index: destination.index };
    if (from.groupId !== to.groupId || from.index !== to.index)
      (type === GROUPS ? onMoveGroup : onMoveRow)({ id, from, to });
  }
  return (
    <DragDropContext onDragEnd={dropped}>
      <Droppable droppableId={GROUPS} type={GROUPS}>
        {(drop) => (
          <div ref={drop.innerRef} {...drop.droppableProps}>
            {groups.map((group, index) => (
              <Draggable key={group.id} draggableId={group.id} index={index}>
                {(drag, { isDragging }) => (
                  <section
                    ref={drag.innerRef}
                    {...drag.draggableProps}
                    aria-label={group.name}
                    className={`${classes.card} ${isDragging ? classes.dragged : ''}`}
                  >
                    <div className={classes.head}>
                      <Handle drag={drag} name={group.name} />
                      <Box flex={1} miw={0} py={6} className="breakable">
                        <Title order={level} size="h3">
                          {group.name}
                        </Title>
                        {caption && (
                          <Text size="sm" c="dimmed">
                            {caption(group)}
                          </Text>
                        )}
                      </Box>
                      <ActionIcon
                        aria-label={`Contents of ${group.name}`}
                        aria-expanded={isOpen(group)}
                        onClick={() => toggle(group)}
                      >
                        {isOpen(group) ? <IconChevronUp size={20} /> : <IconChevronDown size={20} />}
                      </ActionIcon>
                      {actions(group)}
                    </div>
                    {isOpen(group) && <Rows {...props} group={group} />}
                    {isOpen(group) && foot && <div className={classes.foot}>{foot(group)}</div>}
                  </section>
                )}
              </Draggable>
            ))}
            {drop.placeholder}
          </div>
        )}
      </Droppable>
    </DragDropContext>
  );
}

/** Carries out a move on lists, in place. */
export const applyMove = <Entry,>({ from, to }: Move, source: Entry[], target = source) =>
  void target.splice(to.index, 0, ...source.splice(from.index, 1));
