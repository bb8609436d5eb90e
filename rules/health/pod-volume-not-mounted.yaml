id: pod-volume-not-mounted
role: symptom
severity: error
confidence: confirmed
title: Volumes cannot be attached or mounted for {{pods|a pod}}
cause: >-
  The pod waits on {{node|its node}} for a volume, so its containers do not start.[[ The last event says: {{message}}]]
fix:
  - >-
    Read the FailedMount and FailedAttachVolume events in `kubectl -n {{namespace}} describe pod {{pod}}`. A timeout is
    only the consequence; look for an earlier event that says why.
alternatives:
  - cause: The volume is still attached to another node
    check: '`kubectl get volumeattachments` lists it there.'
  - cause: The storage driver's pod on this node is down
    check: '`kubectl get pods -A -o wide --field-selector spec.nodeName={{node}}`'
  - cause: A ConfigMap or Secret is missing
    check: The event says "not found".
references: [https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods]
match:
  - analyzer: pod-volume-not-mounted
  - text: '(?P<message>Unable to (?:attach or )?mount volumes(?: for pod|:).{1,300})'
    confidence: likely
  - text: '(?P<message>(?:MountVolume\.(?:SetUp|MountDevice|WaitForAttach)|AttachVolume\.Attach) failed for volume.{1,300})'
    not: 'failed to sync \w+ cache|not registered|kube-root-ca\.crt" not found'
    confidence: likely
explains: [workload-short-of-replicas, service-without-endpoints, job-failed, longhorn-node-not-ready, longhorn-engine-image-not-deployed]
tests:
  - name: an event
    input: |
      Name:         web-0
      Namespace:    shop
      Node:         node1/10.0.0.1
      Status:       Pending
      Containers:
        web:
          State:          Waiting
            Reason:       ContainerCreating
      Events:
        Type     Reason  Age  From     Message
        ----     ------  ---  ----     -------
        Warning  FailedMount  3m   kubelet  MountVolume.SetUp failed for volume "data" : boom
    want: confirmed
    says: [web-0, boom]
  - name: a running pod
    input: |
      NAMESPACE   NAME    READY   STATUS    RESTARTS   AGE
      shop        web-0   1/1     Running   0          3d
    want: nothing
